import json


def extract_json(text):
    # The popular way. Press Check to see where it breaks.
    return json.loads(text[text.find("{") : text.rfind("}") + 1])
