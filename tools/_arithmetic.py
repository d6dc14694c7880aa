"""A calculator with no `eval`. It counts in exact fractions, and refuses rather than guesses."""

import decimal
import math
from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction

from _notation import tokens_of

LONGEST_EXPRESSION = 1000
MOST_DIGITS = 10_000
SHOWN_DIGITS = 12  # of a result that has no finite decimal form

_TOO_LARGE = f"the result would have more than {MOST_DIGITS:,} digits"
_CEILING = 10**MOST_DIGITS
_PI = Decimal("3.14159265358979323846264338327950288419716939937510582097494")
_DOUBT = Fraction(1, 10**45)


def equation(expr: str) -> str:
    """Return the expression with its value. A small model often miscopies a bare number."""
    return f"{expr.rstrip(' =?＝？')} = {evaluate(expr)}"


def evaluate(expr: str) -> str:
    if len(expr) > LONGEST_EXPRESSION:
        raise ValueError(f"the expression is longer than {LONGEST_EXPRESSION:,} characters")
    tokens = tokens_of(expr)
    try:
        # Roots and logarithms are rounded. If erring either way shows, the digits are not sure.
        results = {_shown(_Reader(tokens, doubt).whole()) for doubt in (-_DOUBT, _DOUBT)}
    except ZeroDivisionError:
        raise ValueError("division by zero") from None
    except (decimal.Overflow, decimal.Underflow):
        raise ValueError(_TOO_LARGE) from None
    except decimal.InvalidOperation:
        raise ValueError("the result is not a real number") from None
    except RecursionError:
        raise ValueError("the expression is nested too deeply") from None
    if len(results) > 1:
        raise ValueError("rounding would decide the result; simplify the expression")
    return results.pop()


class _Reader:
    """Recursive descent: one method for each level of precedence, loosest first."""

    def __init__(self, tokens: list[str], doubt: Fraction) -> None:
        self.tokens, self.at, self.doubt = [*tokens, "", "", ""], 0, doubt

    def whole(self) -> Fraction:
        value = self.sum()
        self.expect("")
        return value

    def sum(self) -> Fraction:
        value, percentage = self.term()
        while sign := self.take("+", "-"):
            other, other_percentage = self.term()
            if other_percentage and not percentage:
                raise ValueError("adding a percentage is ambiguous; write 200 * (1 + 10/100)")
            value = _checked(value + other if sign == "+" else value - other)
        return value

    def term(self) -> tuple[Fraction, bool]:
        """A product, and whether it is a bare percentage. In (1 + 10%) both readings agree."""
        start = self.at
        value = self.product()
        after_one = self.tokens[max(start - 3, 0) : start - 1] in (["(", "1"], ["1"])
        scaled = {"*", "/"} & set(self.tokens[start : self.at])
        return value, self.tokens[self.at - 1] == "%" and not scaled and not after_one

    def product(self) -> Fraction:
        value, divided = self.signed(), False
        while True:
            operator = self.take("*", "/", "//", "%", "mod")
            if not operator:
                if not (self.next in ("(", "√") or self.next[:1].isalpha()):
                    return value
                if divided:
                    raise ValueError("a/b(c) is ambiguous; add brackets or a *")
            other = self.signed()
            divided = operator not in ("", "*")
            if operator == "/":
                value /= other
            elif operator == "//":
                value = Fraction(value // other)
            else:
                value = value % other if divided else value * other
            _checked(value)

    def signed(self) -> Fraction:
        if sign := self.take("+", "-"):
            return self.signed() if sign == "+" else -self.signed()
        base = self.suffixed()
        return self.power(base, self.signed()) if self.take("^") else base

    def suffixed(self) -> Fraction:
        value = self.atom()
        if self.take("!"):
            value = _factorial(value)
        if self.next == "%":  # a remainder if an operand follows, otherwise a percentage
            following = self.tokens[self.at + 1]
            alone = self.tokens[self.at - 2] != "*" and "%" not in self.tokens[self.at + 2 :][:2]
            if following in ("+", "-") and alone:
                raise ValueError("% before a sign is ambiguous; write /100, or mod")
            if not (following[:1].isalnum() or following[:1] in ("(", ".", "√")):
                self.at += 1
                value /= 100
        return value

    def atom(self) -> Fraction:
        token = self.next
        if self.take("("):
            value = self.sum()
            self.expect(")")
            return value
        if self.take("√"):
            return self.power(self.atom(), Fraction(1, 2))
        if not (token[:1].isalnum() or token[:1] == "."):
            raise ValueError(f"expected a number, found {token or 'the end'}")
        self.at += 1
        if token[0].isalpha():
            return self.named(token)
        if abs(int(token.partition("e")[2] or 0)) > MOST_DIGITS:
            raise ValueError(_TOO_LARGE)
        return _checked(Fraction(token))

    def named(self, name: str) -> Fraction:
        if name == "pi":
            return Fraction(_PI) * (1 + self.doubt)
        if name == "e":
            return self.rounded(Context.exp, Fraction(1))
        arguments = []
        if self.take("("):
            arguments.append(self.sum())
            while self.take(","):
                arguments.append(self.sum())
            self.expect(")")
        match name, arguments:
            case "sqrt", [x]:
                return self.power(x, Fraction(1, 2))
            case "pow", [x, y]:
                return self.power(x, y)
            case "abs", [x]:
                return abs(x)
            case "min" | "max", [_, _, *_]:
                return min(arguments) if name == "min" else max(arguments)
            case "round", [x] | [x, _]:
                scale = self.power(Fraction(10), Fraction(math.floor(sum(arguments[1:]))))
                return math.floor(abs(x) * scale + Fraction(1, 2)) / scale * (-1 if x < 0 else 1)
            case "factorial", [x]:
                return _factorial(x)
            case "exp", [x]:
                return self.rounded(Context.exp, x)
            case "ln" | "log10", [x]:
                if x <= 0:
                    raise ValueError("only a positive number has a logarithm")
                return self.rounded(Context.ln if name == "ln" else Context.log10, x)
        raise ValueError(
            f"cannot use {name!r} here; use numbers, operators, pi, e, sqrt, pow, abs, min, max, "
            "round, factorial, exp, ln or log10"
        )

    def power(self, base: Fraction, exponent: Fraction) -> Fraction:
        if base == 0 and exponent <= 0:
            raise ValueError("zero has only positive powers")
        if exponent.denominator == 1:
            size = math.log10(max(abs(base.numerator), base.denominator))
            if abs(exponent) * Fraction(size) <= MOST_DIGITS:
                return _checked(base**exponent.numerator)
        if exponent == Fraction(1, 2):
            return self.rounded(Context.sqrt, base)
        return self.rounded(Context.power, base, exponent)

    def rounded(self, function: Callable[..., Decimal], *values: Fraction) -> Fraction:
        context = Context(prec=60, Emax=MOST_DIGITS, Emin=-MOST_DIGITS)
        context.traps[decimal.Underflow] = True
        inputs = [context.divide(value.numerator, value.denominator) for value in values]
        if context.flags[decimal.Inexact]:
            inputs[0] = context.fma(inputs[0], Decimal(float(self.doubt)), inputs[0])
        result = Fraction(function(context, *inputs))
        return _checked(result * (1 + self.doubt) if context.flags[decimal.Inexact] else result)

    @property
    def next(self) -> str:
        return self.tokens[self.at]

    def take(self, *wanted: str) -> str:
        if self.next not in wanted:
            return ""
        self.at += 1
        return self.tokens[self.at - 1]

    def expect(self, wanted: str) -> None:
        if self.next != wanted:
            hint = "; write decimals with a point" if self.next == "," else ""
            raise ValueError(
                f"expected {wanted or 'an operator'}, found {self.next or 'the end'}{hint}"
            )
        self.at += 1


def _factorial(value: Fraction) -> Fraction:
    if value.denominator != 1 or value < 0:
        raise ValueError("a factorial needs a whole number, zero or more")
    if value > MOST_DIGITS:
        raise ValueError(_TOO_LARGE)
    return _checked(Fraction(math.factorial(value.numerator)))


def _checked(value: Fraction) -> Fraction:
    if max(abs(value.numerator), value.denominator) >= _CEILING:
        raise ValueError(_TOO_LARGE)
    return value


def _shown(value: Fraction) -> str:
    if value.denominator == 1:
        return f"{Decimal(value.numerator):f}"  # str() refuses integers this long
    context = Context(prec=40)
    number = context.divide(value.numerator, value.denominator)
    if context.flags[decimal.Inexact]:
        whole_digits = number.adjusted() + 1
        context.prec = max(SHOWN_DIGITS, whole_digits + 2) if whole_digits < 30 else SHOWN_DIGITS
        number = context.normalize(number)
    return f"{number:f}" if -15 < number.adjusted() < 30 else f"{number:e}"
