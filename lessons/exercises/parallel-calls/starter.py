def answer_calls(calls, writes, run_together):
    results = run_together(calls)
    return [
        {"role": "tool", "tool_call_id": call["id"], "content": result["content"]}
        for call, result in zip(calls, results, strict=True)
    ]
