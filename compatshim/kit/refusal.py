"""Words the error with which a fix stops a call whose result would be wrong."""


def refusal(patch_id: str, message: str) -> str:
    """`message`, which gives the cause and the way out, and then how to turn this patch off."""
    return f"{message} To run without this check, set COMPATSHIM_DISABLE={patch_id}"
