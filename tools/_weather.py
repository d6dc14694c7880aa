"""Simulated weather: made up, different for each city, and the same every day."""

import unicodedata
import zlib

SKIES = {
    "sunny": "晴",
    "cloudy": "多云",
    "rainy": "有雨",
    "windy": "有风",
    "foggy": "有雾",
    "snowy": "有雪",
}

# English name, Chinese name, sky, °C
CITIES = [
    ("Beijing", "北京", "sunny", 12),
    ("Shanghai", "上海", "rainy", 19),
    ("Hangzhou", "杭州", "cloudy", 22),
    ("Guangzhou", "广州", "rainy", 28),
    ("Shenzhen", "深圳", "sunny", 29),
    ("Chengdu", "成都", "foggy", 16),
    ("Chongqing", "重庆", "foggy", 21),
    ("Wuhan", "武汉", "sunny", 24),
    ("Nanjing", "南京", "windy", 17),
    ("Tianjin", "天津", "windy", 11),
    ("Suzhou", "苏州", "cloudy", 20),
    ("Xi'an", "西安", "sunny", 15),
    ("Harbin", "哈尔滨", "snowy", -9),
    ("Hong Kong", "香港", "cloudy", 27),
    ("Taipei", "台北", "rainy", 25),
    ("Tokyo", "东京", "sunny", 23),
    ("Seoul", "首尔", "windy", 8),
    ("Singapore", "新加坡", "rainy", 31),
    ("Bangkok", "曼谷", "sunny", 34),
    ("Mumbai", "孟买", "cloudy", 32),
    ("Dubai", "迪拜", "sunny", 39),
    ("Cairo", "开罗", "sunny", 33),
    ("Nairobi", "内罗毕", "cloudy", 26),
    ("London", "伦敦", "rainy", 13),
    ("Paris", "巴黎", "cloudy", 18),
    ("Berlin", "柏林", "windy", 9),
    ("Madrid", "马德里", "sunny", 30),
    ("Rome", "罗马", "sunny", 25),
    ("Oslo", "奥斯陆", "snowy", -3),
    ("Moscow", "莫斯科", "snowy", -6),
    ("New York", "纽约", "windy", 14),
    ("San Francisco", "旧金山", "foggy", 15),
    ("Los Angeles", "洛杉矶", "sunny", 27),
    ("Toronto", "多伦多", "cloudy", 5),
    ("São Paulo", "圣保罗", "rainy", 24),
    ("Sydney", "悉尼", "windy", 25),
]


def report(city: str) -> str:
    name, key = " ".join(city.split()), _key(city)
    if not any(character.isalpha() for character in key):
        raise ValueError("city must be the name of a city")
    # A city outside the table gets weather from its name, so that any question can be tried.
    seed = zlib.crc32(key.encode())
    made_up = (list(SKIES)[seed % 5], 4 + seed // 5 % 30)
    sky, degrees = _TABLE.get(key, made_up)
    if any("一" <= character <= "鿿" for character in name):
        return f"{name}的天气是{SKIES[sky]}，气温 {degrees}°C。（模拟数据）"
    return f"{name}: {sky}, {degrees}°C (simulated)"


def _key(city: str) -> str:
    """One spelling for `Xi'an`, `xian` and `Xi’an, China`, and for 杭州 and 杭州市."""
    name = unicodedata.normalize("NFKD", city).casefold().split(",")[0]
    return "".join(filter(str.isalnum, name)).removesuffix("市").removesuffix("city")


_TABLE = {_key(name): (sky, degrees) for *names, sky, degrees in CITIES for name in names}
