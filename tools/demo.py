"""The default tools. Every public function in a tools file is a tool."""

import _arithmetic
import _weather


def get_weather(city: str) -> str:
    """Get today's weather and temperature in a city (simulated data).

    Args:
        city: The name of the city, in English or Chinese.
    """
    return _weather.report(city)


def calc(expr: str) -> str:
    """Calculate the value of an arithmetic expression.

    Args:
        expr: Numbers and operators, such as + - * / ^ and brackets.
    """
    return _arithmetic.equation(expr)
