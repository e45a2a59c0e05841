from turnproof.checks.judge import Judge

Criterion = Judge

__all__ = ["Criterion", "Judge"]
