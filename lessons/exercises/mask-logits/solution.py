import math


def mask(logits, allowed):
    masked = [logit if token in allowed else -math.inf for token, logit in enumerate(logits)]
    top = max(masked)  # after the mask, or a masked favourite would leave only zeros
    weights = [math.exp(logit - top) for logit in masked]
    total = sum(weights)
    return [weight / total for weight in weights]
