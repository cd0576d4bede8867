"""The ground less its terrain, as a bot that can dig wants it."""

import pytest

import scrollwork as sw
from grove import write_grove


def test_the_fixed_ground_leaves_out_terrain_and_ends_with_its_level(tmp_path):
    with sw.Game(write_grove(tmp_path / "grove")).start() as session:
        ground = session.stage.ground
        fixed = ground.fixed
        depths = [part.raycast((100, 0), (0, 64)).fraction * 64 for part in (ground, fixed)]
        assert depths == pytest.approx([32, 48])
    with pytest.raises(sw.StaleError):
        fixed.solid_at((100, 50))
