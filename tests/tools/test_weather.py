import pytest

from playground.host.tool import Invocation


@pytest.fixture
def weather(demo_tools):
    return lambda city: demo_tools["get_weather"].run(Invocation({"city": city}, None, ""))


@pytest.mark.parametrize("city", ["Xi'an", "xian", " Xi’an, China ", "西安", "西安市"])
def test_every_spelling_of_a_city_has_the_same_weather(weather, city):
    assert "15°C" in weather(city)


def test_reports_say_that_they_are_simulated_in_the_city_s_language(weather):
    assert weather("Hangzhou") == "Hangzhou: cloudy, 22°C (simulated)"
    assert weather("杭州") == "杭州的天气是多云，气温 22°C。（模拟数据）"


def test_cities_differ_whether_or_not_they_are_in_the_table(weather):
    cities = ["Paris", "Tokyo", "Oslo", "Lisbon", "Lima", "Accra"]
    assert len({weather(city).partition(":")[2] for city in cities}) == len(cities)


@pytest.mark.parametrize("city", ["", "  ", "123", "..."])
def test_a_city_needs_a_name(weather, city):
    with pytest.raises(ValueError, match="name of a city"):
        weather(city)
