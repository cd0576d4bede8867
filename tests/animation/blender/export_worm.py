"""Makes the files beside this one: blender --background --python export_worm.py

A bent strip, as Blender exports it, and where Blender itself puts its vertices.
"""

import math
from pathlib import Path

import bpy
from mathutils import Vector

HERE = Path(__file__).parent


def painted_material():
    image = bpy.data.images.new("stripes", 64, 16, alpha=True)
    image.pixels = [c for y in range(16) for x in range(64) for c in (x / 63, y / 15, 0, 1)]
    image.pack()
    material = bpy.data.materials.new("skin")
    material.use_nodes = True
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    colour = material.node_tree.nodes["Principled BSDF"].inputs["Base Color"]
    material.node_tree.links.new(texture.outputs["Color"], colour)
    return material


def make_worm(place):
    """`place` gives the point in space for one that is across and up on the screen."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    armature = bpy.data.objects.new("Armature", bpy.data.armatures.new("Armature"))
    bpy.context.collection.objects.link(armature)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    tail = armature.data.edit_bones.new("tail")
    tail.head, tail.tail = place(0, 0.5), place(2, 0.5)
    head = armature.data.edit_bones.new("head")
    head.head, head.tail, head.parent = place(2, 0.5), place(4, 0.5), tail
    for bone in tail, head:
        bone.align_roll(bone.vector.cross(place(0, 1)))
    bpy.ops.object.mode_set(mode="OBJECT")

    mesh = bpy.data.meshes.new("worm")
    flat = [(x, y) for x in range(5) for y in range(2)]
    faces = [(2 * x, 2 * x + 2, 2 * x + 3, 2 * x + 1) for x in range(4)]
    mesh.from_pydata([place(*point) for point in flat], [], faces)
    uvs = mesh.uv_layers.new()
    for loop in mesh.loops:
        x, y = flat[loop.vertex_index]
        uvs.data[loop.index].uv = x / 4, y
    mesh.materials.append(painted_material())
    worm = bpy.data.objects.new("worm", mesh)
    bpy.context.collection.objects.link(worm)
    worm.parent = armature
    worm.modifiers.new("bones", "ARMATURE").object = armature
    groups = [worm.vertex_groups.new(name=name) for name in ("tail", "head")]
    for index, (x, _) in enumerate(flat):
        share = min(max((x - 1) / 2, 0), 1)
        groups[0].add([index], 1 - share, "REPLACE")
        groups[1].add([index], share, "REPLACE")
    return armature, worm


def add_clip(armature, name, degrees, stretch):
    action = armature.animation_data_create().action = bpy.data.actions.new(name)
    for frame, amount in (1, 0), (7, 1), (13, 0):
        for bone in armature.pose.bones:
            bone.rotation_mode = "XYZ"
            bone.rotation_euler.z = math.radians(degrees * amount)
            bone.scale.y = 1 + stretch * amount
            bone.location.x = amount / 4
            for path in "rotation_euler", "scale", "location":
                bone.keyframe_insert(path, frame=frame)
    armature.animation_data.nla_tracks.new().strips.new(name, 1, action)
    armature.animation_data.nla_tracks[-1].name = name
    return action


def export(file, kind, place):
    armature, worm = make_worm(place)
    actions = [add_clip(armature, "curl", 50, 0), add_clip(armature, "reach", -20, 0.5)]
    armature.animation_data.action = None
    bpy.ops.export_scene.gltf(filepath=str(HERE / file), export_format=kind)
    armature.animation_data.use_nla = False
    for action in actions:
        armature.animation_data.action = action
        for frame in 3, 7:
            bpy.context.scene.frame_set(frame)
            for vertex in worm.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.vertices:
                x, y = vertex.co.dot(place(1, 0)), -vertex.co.dot(place(0, 1))
                yield f"{file} {action.name} {(frame - 1) / 24:.6f} {x:.4f} {y:.4f}\n"


def main():
    lines = [
        *export("front.glb", "GLB", lambda x, y: Vector((x, 0, y))),
        *export("top.gltf", "GLTF_SEPARATE", lambda x, y: Vector((x, y, 0))),
        *export("side.gltf", "GLTF_EMBEDDED", lambda x, y: Vector((0, x, y))),
    ]
    (HERE / "vertices.txt").write_text("".join(lines))


main()
