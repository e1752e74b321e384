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
