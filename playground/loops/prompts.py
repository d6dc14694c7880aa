from playground.trace.json_text import dumps
from playground.models.tool_text import listing

def T(name, desc, *p):
    return {"type":"function","function":{"name":name,"description":desc,"parameters":{"properties":dict.fromkeys(p)}}}
book=T("find_book","Find the shelf of a book.","title")
fare=T("train_fare","Get the price of a train ticket.","origin","destination")
score=T("match_score","Get a team's latest score.","team")
area=T("rectangle_area","Work out the area of a rectangle.","width","height")
phone=T("phone_number","Look up a colleague's phone number.","person")
price=T("share_price","Get a company's share price.","company")
EX=[
([book,price],"Where can I find Moby Dick?",[("find_book",{"title":"Moby Dick"},"Error: find_book timed out. Call it again."),("find_book",{"title":"Moby Dick"},"shelf 41, second floor")],"Moby Dick is on shelf 41, on the second floor."),
([score,phone],"Who painted the Mona Lisa?",[],"Leonardo da Vinci painted the Mona Lisa."),
([fare,book],"从苏州到南京的火车票多少钱？",[("train_fare",{"origin":"苏州","destination":"南京"},"99 元")],"从苏州到南京的火车票是 99 元。"),
([phone,area],"How big is a 12 by 31 field?",[("rectangle_area",{"width":12,"height":31},"372")],"The area of the field is 372."),
([price,score],"Did Arsenal win?",[("get_result",{"team":"Arsenal"},"Error: there is no tool named get_result. Call again with one of these: share_price, match_score."),("match_score",{"team":"Arsenal"},"lost 1-3")],"No, Arsenal lost 1-3."),
]
def U(t): return {"role":"user","content":t}
def A(t): return {"role":"assistant","content":t}
def build(system,tools,call,answer):
    m=[{"role":"system","content":system}]
    for ts,q,steps,a in EX:
        m.append(U(listing(ts)+"\n"+q))
        for s in steps: m+=call(*s,len(m))
        m.append(A(answer(a)))
    if tools: m+=[U(listing(tools))]
    return m
def react_opening(tools):
    return build('You answer questions with the help of tools. To use a tool, write a Thought and then <action>{"name": "...", "args": {...}}</action>. After the Observation, answer in plain words.',tools,lambda n,a,r,i:[A(f'Thought: I should use {n}.\n<action>{dumps({"name":n,"args":a})}</action>'),U("Observation: "+r)],lambda a:a)
def native_opening(tools):
    return build('You answer questions with the help of tools. After the result, answer in plain words.',None,lambda n,a,r,i:[{"role":"assistant","content":None,"tool_calls":[{"id":f"call_ex{i}","type":"function","function":{"name":n,"arguments":dumps(a)}}]},{"role":"tool","tool_call_id":f"call_ex{i}","content":r}],lambda a:a)
def constrained_opening(tools):
    return build('You answer questions with the help of tools. Reply with {"tool": "...", "arguments": {...}} to use a tool, or with {"answer": "..."}.',tools,lambda n,a,r,i:[A(dumps({"tool":n,"arguments":a})),U("Observation: "+r)],lambda a:dumps({"answer":a}))
