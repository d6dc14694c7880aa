def safe_refund(user, arguments, key, shop):
    order_id, amount = arguments.get("order_id"), arguments.get("amount")
    outcome = attempt(user, order_id, amount, key, shop)
    shop["audit"]({"user": user, "order": order_id, "key": key, "outcome": outcome})
    return outcome


def attempt(user, order_id, amount, key, shop):
    order = shop["get_order"](order_id)
    if order is None or type(amount) not in (int, float):
        return "invalid"
    if order["owner"] != user:  # the host's user, whatever the arguments claim
        return "denied"
    if not 0 < amount <= order["paid"]:
        return "invalid"
    if shop["find_refund"](key):
        return "done"
    if not shop["confirm"](f"Refund {amount} euros of order {order_id}?"):
        return "declined"
    try:
        shop["refund"](order_id, amount, key)
    except TimeoutError:  # it may have happened, so ask before anything else
        return "done" if shop["find_refund"](key) else "failed"
    return "done"
