def answer_calls(calls, writes, run_together):
    results, reads = [], []
    for call in calls:
        if call["function"]["name"] in writes:
            results += run_together(reads)  # what was asked before a write runs before it
            results += run_together([call])
            reads = []
        else:
            reads.append(call)
    results += run_together(reads)
    by_id = {result["id"]: result["content"] for result in results}
    return [
        {"role": "tool", "tool_call_id": call["id"], "content": by_id[call["id"]]} for call in calls
    ]
