from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playground.host.tool import Invocation


@pytest.fixture(scope="module")
def calc(demo_tools):
    return lambda expr: equation(demo_tools, expr).rpartition(" = ")[2]


def equation(demo_tools, expr):
    return demo_tools["calc"].run(Invocation({"expr": expr}, None, ""))


@pytest.mark.parametrize("expr", ["20 * 3", "20 * 3 =", "20 * 3＝？"])
def test_the_result_repeats_the_expression(demo_tools, expr):
    assert equation(demo_tools, expr) == "20 * 3 = 60"


@pytest.mark.parametrize(
    ("expr", "value"),
    [
        ("1234 * 5678", "7006652"),
        ("0.1 + 0.2", "0.3"),
        ("1/3", "0.333333333333"),
        ("2^10", "1024"),
        ("2**3**2", "512"),
        ("-2^2", "-4"),
        ("2^-2", "0.25"),
        ("3 × 4 ÷ 6 − 1", "1"),
        ("12 x 12", "144"),
        ("4 x -2", "-8"),
        ("10x5", "50"),
        ("（１２＋３）＊２＝？", "30"),
        ("1,234,567.5 + 0.5", "1234568"),
        ("1_000 * 2", "2000"),
        ("$20 * 3 =", "60"),
        ("15% of 240", "36"),
        ("240 * 15%", "36"),
        ("80 * 15% + 3", "15"),
        ("200 * (1 + 10%)", "220"),
        ("10% + 5%", "0.15"),
        ("17 % 5", "2"),
        ("17 mod 5", "2"),
        ("17 // 5", "3"),
        ("2(3 + 4)", "14"),
        ("[1 + 2] * {3}", "9"),
        ("2³ + 10⁻¹", "8.1"),
        ("1½ * 2", "3"),
        ("007 + 1", "8"),
        ("1.5e3", "1500"),
        ("5!", "120"),
        ("sqrt(144) + √9", "15"),
        ("math.sqrt(2)", "1.41421356237"),
        ("sqrt(2)^2", "2"),
        ("8^(1/3)", "2"),
        ("2 * pi", "6.28318530718"),
        ("round(2.675, 2)", "2.68"),
        ("max(1, 234)", "234"),
        ("log10(1000)", "3"),
        ("7 times 6 minus 2", "40"),
        ("365 乘以 24", "8760"),
        ("100除以8", "12.5"),
        ("9007199254740993 + 0", "9007199254740993"),
        ("123456789012345678 / 7", "17636684144620811.14"),
        ("1000 * 1.05^30", "4321.94237515"),
        ("10^5000 / 10^4999", "10"),
    ],
)
def test_arithmetic_as_people_write_it(calc, expr, value):
    assert calc(expr) == value


@pytest.mark.parametrize(
    ("expr", "cause"),
    [
        ("", "expected a number"),
        ("1/0", "division by zero"),
        ("1,5 + 1", "decimals with a point"),
        ("0,125 * 8", "decimals with a point"),
        ("1.234,56", "decimals with a point"),
        ("1 000 + 1", "expected an operator"),
        ("1.2.3", "expected an operator"),
        ("max(1,234)", "one number or several"),
        ("200 + 10%", "ambiguous"),
        ("10 % -3", "ambiguous"),
        ("2 * 10 % -3", "ambiguous"),
        ("15% 240", "ambiguous"),
        ("50%(200)", "ambiguous"),
        ("2x-1", "cannot use 'x'"),
        ("6/2(1+2)", "ambiguous"),
        ("0x10", "hexadecimal"),
        ("2x + 1", "cannot use 'x'"),
        ("2ⁿ", "not arithmetic"),
        ("5!!", "expected an operator"),
        ("8除2", "not arithmetic"),
        ("log(100)", "ln or log10"),
        ("2 + 2 = 5", "not arithmetic"),
        ("(1 + 2", r"expected \)"),
        ("sqrt(-1)", "not a real number"),
        ("sqrt(10^400 + 1) - 10^200", "rounding"),
        ("__import__('os').getcwd()", "not arithmetic"),
        ("9^9^9", "10,000 digits"),
        ("10^10000", "10,000 digits"),
        ("1e999999999", "10,000 digits"),
        ("99999999!", "10,000 digits"),
        ("(" * 499 + "1" + ")" * 499, "nested too deeply"),
        ("1+" * 500 + "1", "1,000 characters"),
    ],
)
def test_what_is_unclear_or_too_large_is_refused_with_its_cause(calc, expr, cause):
    with pytest.raises(ValueError, match=cause):
        calc(expr)


def test_the_longest_allowed_result_is_exact(calc):
    assert calc("10^9999") == "1" + "0" * 9999


def _joined(parts):
    (left, a), operator, (right, b) = parts
    value = {"+": a + b, "-": a - b, "*": a * b, "/": a / (b or 1)}[operator]
    return f"({left} {operator} {right if b or operator != '/' else 1})", value


EXPRESSIONS = st.recursive(
    st.decimals(-999, 999, places=2).map(lambda number: (str(number), Fraction(number))),
    lambda inner: st.tuples(inner, st.sampled_from("+-*/"), inner).map(_joined),
    max_leaves=8,
)


@given(EXPRESSIONS)
def test_results_agree_with_exact_fractions(calc, expression):
    text, value = expression
    assert abs(Fraction(calc(text)) - value) <= abs(value) / 10**11


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*"0129.,+-*/^%()!√e ²½x", "sqrt(", "round(", "pi", "ln("])))
def test_any_text_gives_a_number_or_a_value_error(calc, pieces):
    try:
        result = calc("".join(pieces))
    except ValueError as error:
        assert str(error)
    else:
        assert result.lstrip("-")[0].isdigit()
