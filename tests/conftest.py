import gc

from hypothesis import HealthCheck, settings

# Seeded, and with no deadline: a test must not pass or fail by the machine's speed.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Games make many small objects and few cycles, so frequent collections only cost time.
gc.set_threshold(100_000)
