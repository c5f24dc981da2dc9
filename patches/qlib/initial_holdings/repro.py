"""Open an account on Wednesday with cash and two stocks, one of which was last traded on Tuesday."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.backtest import create_account_instance

provide(A=[10, 11, 12, 13, 14], B=[20, 21, float("nan"), 23, 24])
account = create_account_instance(WEEK[2], WEEK[3], "A", {"cash": 5, "A": 100, "B": {"amount": 10}})
worth = account.current_position.calculate_value()
require(worth == 5 + 100 * 12 + 10 * 21, f"the account is worth {worth}")
