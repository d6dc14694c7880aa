"""The questions that `make accuracy` asks, each with the calls and the answer that it needs.

They are model-written. None is in a prompt or a recording, and no prompt was chosen on them:
tune prompts on other questions.
"""

from dataclasses import dataclass
from pathlib import Path

ZOO = str(Path(__file__).parent / "fixtures" / "zoo.py")


@dataclass(frozen=True)
class Call:
    tool: str
    result: str  # a pattern that only the right arguments produce


@dataclass(frozen=True)
class Case:
    tools: str
    question: str
    calls: tuple[Call, ...]
    facts: tuple[str, ...]  # patterns that the answer must contain


def weather(question: str, city: str, fact: str) -> Case:
    return Case("demo", question, (Call("get_weather", city),), (fact,))


def calc(question: str, value: str) -> Case:
    return Case("demo", question, (Call("calc", f"{value}$"),), (value,))


def zoo(question: str, tool: str, fact: str) -> Case:
    return Case(ZOO, question, (Call(tool, fact),), (fact,))


def chat(tools: str, question: str, fact: str = "") -> Case:
    return Case(tools, question, (), (fact,) if fact else ())


def at_once(question: str, *parts: Case) -> Case:
    calls = tuple(call for part in parts for call in part.calls)
    return Case(parts[0].tools, question, calls, tuple(f for part in parts for f in part.facts))


def in_turn(question: str, first: Case, second: Case) -> Case:
    return Case(first.tools, question, first.calls + second.calls, second.facts)


ONE_TOOL_IN_ENGLISH = [
    weather("What is the weather in San Francisco?", "San Francisco", "15"),
    weather("How warm is it in Shenzhen right now?", "Shenzhen", "29"),
    weather("Is it snowing in Harbin?", "Harbin", "-9|^Yes"),
    weather("I'd like today's temperature for Mumbai.", "Mumbai", "32"),
    weather("Current conditions for Los Angeles, please.", "Los Angeles", "27"),
    calc("What is 582 * 647?", "376554"),
    calc("Evaluate 18 * (37 + 26).", "1134"),
    calc("Take 3719 away from 8260.", "4541"),
    calc("A train has 12 coaches with 68 seats each. How many seats in all?", "816"),
    calc("Multiply 317 by 59.", "18703"),
    zoo("When are the penguins fed?", "feeding_time", "11:20"),
    zoo("What is the feeding time for the otters?", "feeding_time", "2:45"),
    zoo("I want to watch the lions being fed. When is that?", "feeding_time", "4:10"),
    zoo("How much is an adult ticket?", "ticket_price", "31"),
    zoo("What does a child's ticket cost?", "ticket_price", "17"),
    zoo("Tell me the price of a student ticket.", "ticket_price", "23"),
    zoo("Who is the keeper of enclosure 7?", "find_keeper", "Priya"),
    zoo("Find the keeper for enclosure 12.", "find_keeper", "Mateo"),
    zoo("How long is the jungle trail?", "trail_length", "840"),
    zoo("Give me the length of the desert trail.", "trail_length", "560"),
]

ONE_TOOL_IN_CHINESE = [
    weather("苏州今天是什么天气？", "苏州|Suzhou", "20"),
    weather("武汉现在多少度？", "武汉|Wuhan", "24"),
    weather("我想知道曼谷今天的气温。", "曼谷|Bangkok", "34"),
    weather("请告诉我悉尼的天气。", "悉尼|Sydney", "25"),
    weather("莫斯科今天有多冷？", "莫斯科|Moscow", "-6|零下 ?6"),
    calc("算一下 4872 / 56", "87"),
    calc("请计算 936 - 478", "458"),
    calc("273 乘以 64 是多少？", "17472"),
    calc("5817 加上 2946 等于几？", "8763"),
    calc("一排有 34 个座位，26 排一共有多少个座位？", "884"),
    zoo("企鹅几点喂食？", "feeding_time", "11:20"),
    zoo("水獭的喂食时间是什么时候？", "feeding_time", "2:45"),
    zoo("我想看狮子吃东西，是几点？", "feeding_time", "4:10"),
    zoo("成人票多少钱？", "ticket_price", "31"),
    zoo("儿童票的价格是多少？", "ticket_price", "17"),
    zoo("请查一下学生票的票价。", "ticket_price", "23"),
    zoo("7 号园区的饲养员是谁？", "find_keeper", "Priya"),
    zoo("帮我找一下 12 号园区的饲养员。", "find_keeper", "Mateo"),
    zoo("丛林步道有多长？", "trail_length", "840"),
    zoo("告诉我沙漠步道的长度。", "trail_length", "560"),
]

NO_TOOL = [
    chat("demo", "Who wrote Oliver Twist?", "Dickens"),
    chat("demo", "What is the currency of Japan?", "yen"),
    chat("demo", "Which gas do plants take from the air?", "carbon dioxide|CO2"),
    chat("demo", "What language is spoken in Brazil?", "Portuguese"),
    chat("demo", "Hey, how are you?"),
    chat("demo", "Goodbye for now."),
    chat("demo", "Great, that was helpful!"),
    chat("demo", "法国的首都是哪座城市？", "巴黎|Paris"),
    chat("demo", "早上好！"),
    chat("demo", "好的，辛苦了。"),
    chat(ZOO, "Who painted the Mona Lisa?", "Leonardo|Vinci"),
    chat(ZOO, "Which planet is closest to the Sun?", "Mercury"),
    chat(ZOO, "What is the capital of Italy?", "Rome"),
    chat(ZOO, "What is the opposite of cold?", "hot|warm"),
    chat(ZOO, "Good evening!"),
    chat(ZOO, "Thank you so much."),
    chat(ZOO, "Nice to meet you."),
    chat(ZOO, "日本的首都是哪里？", "东京|Tokyo"),
    chat(ZOO, "你好呀。"),
    chat(ZOO, "再见，下次聊。"),
]

TWO_CALLS = [
    at_once(
        "What is the weather in Berlin and in Madrid?",
        weather("", "Berlin", "9"),
        weather("", "Madrid", "30"),
    ),
    at_once(
        "Give me the temperatures of Cairo and Seoul.",
        weather("", "Cairo", "33"),
        weather("", "Seoul", "8"),
    ),
    at_once("Work out 46 * 71 and also 903 / 21.", calc("", "3266"), calc("", "43")),
    at_once(
        "How warm is Nairobi, and what is 58 * 37?", weather("", "Nairobi", "26"), calc("", "2146")
    ),
    at_once(
        "南京和深圳今天分别多少度？",
        weather("", "南京|Nanjing", "17"),
        weather("", "深圳|Shenzhen", "29"),
    ),
    at_once(
        "When are the penguins and the lions fed?",
        zoo("", "feeding_time", "11:20"),
        zoo("", "feeding_time", "4:10"),
    ),
    at_once(
        "What do an adult ticket and a student ticket each cost?",
        zoo("", "ticket_price", "31"),
        zoo("", "ticket_price", "23"),
    ),
    at_once(
        "How long is the jungle trail, and who keeps enclosure 12?",
        zoo("", "trail_length", "840"),
        zoo("", "find_keeper", "Mateo"),
    ),
    at_once(
        "Tell me the otters' feeding time and the price of a child's ticket.",
        zoo("", "feeding_time", "2:45"),
        zoo("", "ticket_price", "17"),
    ),
    at_once(
        "丛林步道和沙漠步道各有多长？",
        zoo("", "trail_length", "840"),
        zoo("", "trail_length", "560"),
    ),
    in_turn(
        "Find the temperature in Wuhan and then multiply it by 6.",
        weather("", "Wuhan", "24"),
        calc("", "144"),
    ),
    in_turn(
        "Get the temperature in Singapore, then add 46.",
        weather("", "Singapore", "31"),
        calc("", "77"),
    ),
    in_turn(
        "What is three times the temperature in Hong Kong?",
        weather("", "Hong Kong", "27"),
        calc("", "81"),
    ),
    in_turn(
        "Look up the temperature in Nairobi and divide it by 4.",
        weather("", "Nairobi", "26"),
        calc("", r"6\.5"),
    ),
    in_turn("查一下苏州的气温，然后乘以 13。", weather("", "苏州|Suzhou", "20"), calc("", "260")),
    in_turn(
        "Find the enclosure of the penguins, and then tell me who its keeper is.",
        zoo("", "find_enclosure", "7"),
        zoo("", "find_keeper", "Priya"),
    ),
    in_turn(
        "Look up the lions' enclosure, then find the keeper of that enclosure.",
        zoo("", "find_enclosure", "12"),
        zoo("", "find_keeper", "Mateo"),
    ),
    in_turn(
        "Which enclosure are the otters in, and who is its keeper?",
        zoo("", "find_enclosure", "3"),
        zoo("", "find_keeper", "Ingrid"),
    ),
    in_turn(
        "Who is the keeper of the enclosure where the lions live?",
        zoo("", "find_enclosure", "12"),
        zoo("", "find_keeper", "Mateo"),
    ),
    in_turn(
        "先查企鹅在几号园区，再查那个园区的饲养员是谁。",
        zoo("", "find_enclosure", "7"),
        zoo("", "find_keeper", "Priya"),
    ),
]
