import random

from tests.bench.report import figure
from tests.support.process import Host, kill_under_writes
from tests.support.stand_in import StandIn

KILLS = 100


async def run(folder):
    async with StandIn() as discord:
        confirmed = await kill_under_writes(Host(folder, discord), KILLS, random.Random(0))
    figure(f"{KILLS} SIGKILLs under writes", f"{confirmed} confirmed changes, each there once")
