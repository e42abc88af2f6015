"""Being found out: the Alert, logs, audits, Watchdogs, Traces, and who sees whom."""
