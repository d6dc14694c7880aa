import math


def mask(logits, allowed):
    # A plain softmax. It takes no notice of `allowed` yet.
    weights = [math.exp(logit) for logit in logits]
    return [weight / sum(weights) for weight in weights]
