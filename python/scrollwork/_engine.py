"""What the engine's other modules add to the package."""

from . import stage_parts  # noqa: F401 (It gives Stage, Director, Entity and Game their members.)
from .animation import Clip, Sheet, SheetFrame
from .audio import Audio, Volumes
from .camera import Camera, Viewpoint
from .canvas import Align, Canvas, VerticalAlign
from .collision import (
    Ground, Hit, Line, LineIndex, Obstacles, Outline, PixelMask, Slide, TileMasks,
    overlapping_pairs)
from .image import Image, bake_image, image_size, read_baked
from .input import Devices, Input, PointerPoint
from .kit import (
    add_auto_scroll, add_flight_paths, add_fog, add_map_camera, add_perspective, add_pixel_touch,
    advance, on_ground_touch, on_pixel_touch, watch_for)
from .level import Cell, Layer, Level, LevelObject, Properties, Tile, Tileset
from .level_view import LevelView, draw_level
from .menus import Result
from .nav import NavEdge, NavMesh, NavPath, PathFinder
from .particles import Particles
from .pictures import Font, Picture, PictureColumn, Renderer, Shader, SpriteSheet
from .projectiles import Projectile, ProjectileKind, add_projectiles
from .terrain import Amounts, Material, Reaction, Stamp, Stroke, Terrain, TerrainShape
from .ui import Anchor, TextSize, Ui, UiEvent, Widget, WidgetParent
from .window import Event, FrameCounts, Window

__all__ = [
    "Align", "Amounts", "Anchor", "Audio", "Camera", "Canvas", "Cell", "Clip", "Devices", "Event",
    "Font", "FrameCounts", "Ground", "Hit", "Image", "Input", "Layer", "Level", "LevelObject",
    "LevelView", "Line", "LineIndex", "Material", "NavEdge", "NavMesh", "NavPath", "Obstacles",
    "Outline", "Particles", "PathFinder", "Picture", "PictureColumn", "PixelMask", "PointerPoint",
    "Projectile", "ProjectileKind", "Properties", "Reaction", "Renderer", "Result", "Shader",
    "Sheet", "SheetFrame", "Slide", "SpriteSheet", "Stamp", "Stroke", "Terrain", "TerrainShape",
    "TextSize", "Tile", "TileMasks", "Tileset", "Ui", "UiEvent", "VerticalAlign", "Viewpoint",
    "Volumes", "Widget", "WidgetParent", "Window", "add_auto_scroll", "add_flight_paths", "add_fog",
    "add_map_camera", "add_perspective", "add_pixel_touch", "add_projectiles", "advance",
    "bake_image", "draw_level", "image_size", "on_ground_touch", "on_pixel_touch",
    "overlapping_pairs", "read_baked", "watch_for"]
