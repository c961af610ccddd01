missed = []


def figure(what, value, target="", *, met=True):
    verdict = f"{'ok' if met else 'MISSED'}: {target}" if target else ""
    print(f"  {what:<52}{value:<46}{verdict}", flush=True)
    if not met:
        missed.append(what)
