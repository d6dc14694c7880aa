"""Guess the next tokens by copying from the context. Tool calls repeat what is already there."""

LONGEST_MATCH = 8


def copied_draft(tokens: list[int]) -> list[int]:
    """What followed the last time that the text ended this way; a longer match, a longer guess."""
    last = len(tokens) - 1
    best, best_end = 0, 0
    for end in range(last - 1, -1, -1):
        if tokens[end] != tokens[last]:
            continue
        match = 1
        while (
            match < LONGEST_MATCH and match <= end and tokens[end - match] == tokens[last - match]
        ):
            match += 1
        if match > best:
            best, best_end = match, end
            if best == LONGEST_MATCH:
                break
    return tokens[best_end + 1 : best_end + 1 + best]
