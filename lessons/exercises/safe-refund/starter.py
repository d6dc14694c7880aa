def safe_refund(user, arguments, key, shop):
    # This does whatever the model asks.
    shop["refund"](arguments["order_id"], arguments["amount"], key)
    return "done"
