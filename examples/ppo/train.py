"""Train a Winter War bot with sb3-contrib's masked PPO until it beats `greedy`, and save it ready to be hosted.

pip install '.[gymnasium]' sb3-contrib
python examples/ppo/train.py ppo_bot
gamenight arena winter-war ppo_bot greedy
gamenight bot submit ppo_bot --name ppo
"""

import argparse
import json
import shutil
import sys
import time
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

from gamenight import arena
from gamenight.gymnasium import SeatEnv

TABLE = {"ruleset": "winter-war", "seats": 2, "levels": 3}
"""What the environment and the saved bot's codec must agree on."""
RIVAL = "greedy"
STEPS_A_ROUND = 20_480
MOST_STEPS = 400_000
TEST_GAMES = 1000
GOAL = 0.52
"""For the lower end of the interval. It is above even, since one of several tests may pass by luck."""


def make_model(seed: int) -> MaskablePPO:
    torch.set_num_threads(1)  # the network is too small to gain from more
    # The reward `score` pays for each hit as it lands, which is easier to learn from than the result alone.
    games = make_vec_env(lambda: SeatEnv(**TABLE, against=RIVAL, reward="score"), n_envs=32, seed=seed)
    return MaskablePPO(
        "MlpPolicy",
        VecNormalize(games, norm_reward=False),
        n_steps=64,
        batch_size=512,
        n_epochs=8,
        learning_rate=1e-3,
        gamma=1.0,
        gae_lambda=0.7,  # lower than usual, to trust the critic more than the dice
        ent_coef=0.02,
        stats_window_size=1000,
        seed=seed,
        device="cpu",
    )


def save_bot(model: MaskablePPO, folder: Path) -> None:
    """Keep the policy's layers as plain arrays, since a hosted bot has numpy but no PyTorch."""
    folder.mkdir(parents=True, exist_ok=True)
    layers = [*model.policy.mlp_extractor.policy_net.parameters(), *model.policy.action_net.parameters()]
    np.savez(folder / "weights.npz", *(layer.detach().numpy() for layer in layers))
    scaler = model.get_vec_normalize_env()
    spread = np.sqrt(scaler.obs_rms.var + scaler.epsilon)
    np.savez(folder / "scale.npz", mean=scaler.obs_rms.mean, spread=spread, limit=scaler.clip_obs)
    (folder / "table.json").write_text(json.dumps(TABLE))
    (folder / "bot.toml").write_text(f'ruleset = "{TABLE["ruleset"]}"\n')
    shutil.copy(Path(__file__).with_name("bot.py"), folder)


def beats_rival(folder: Path, seed: str) -> bool:
    """Test the saved bot itself, on deals that it has never seen."""
    mine = arena.compare(TABLE["ruleset"], [folder, RIVAL], seats=TABLE["seats"], games=TEST_GAMES, seed=seed).bots[0]
    print(f"    In the arena: {mine.score:.3f} ({mine.low:.3f} to {mine.high:.3f}) against {RIVAL}")
    return mine.low > GOAL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="where to save the bot")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    if asked.folder.exists() and any(asked.folder.iterdir()) and not (asked.folder / "weights.npz").exists():
        parser.error(f"{asked.folder} holds other files. Name a new folder.")

    model = make_model(asked.seed)
    while model.num_timesteps < MOST_STEPS:
        model.learn(STEPS_A_ROUND, reset_num_timesteps=False)
        save_bot(model, asked.folder)
        lead = fmean(game["r"] for game in model.ep_info_buffer)
        print(f"{model.num_timesteps:7,} steps, {time.process_time():3.0f} s of CPU: ahead by {lead:+.2f} hits a game")
        if lead > 0 and beats_rival(asked.folder, seed=f"test {asked.seed} {model.num_timesteps}"):
            print(f"{asked.folder} beats {RIVAL}, after {time.process_time():.0f} s of CPU.")
            return
    sys.exit(f"{asked.folder} does not clearly beat {RIVAL}. Try another --seed.")


if __name__ == "__main__":
    main()
