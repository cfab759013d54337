"""A palace and two hands, described in the engine's XML, whose units are metres and kilograms."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from palazzo.world.kit import TABLE_HEIGHT, TABLE_WIDTH, Kit, floor_name
from palazzo.world.palace import Palace
from palazzo.world.physics.quaternions import about_the_upright, inverse, product, turned

Pose = Sequence[float]
Blocks = dict[str, list[str]]

MM = 0.001
TIME_STEP = 0.004  # s
GRAVITY = 9.81  # m/s², as the engine has it
FIXED_GEOMS = 4  # a plane that stands in for the table, the table, the ground and the base
_WORKING_MEMORY = "4M"  # a fall has used 0.5; the default of 22 for each model weighs on a phone
_FELT, _UNFELT = 'contype="1" conaffinity="0"', 'contype="2" conaffinity="0"'
_SHORTEST_CONTACT = 0.001  # s; the engine raises a contact's time constant to two of its present steps
_ROUND = 12  # corners, from which a column is a cylinder in a rough model
_UNMOVED = (0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0)


def weight(grams: float) -> float:
    """In newtons."""
    return grams / 1000 * GRAVITY


class HandBuild(NamedTuple):
    """A hand is a body on three sprung slides, welded to what it grips.

    A mocap body, or forces worked out by hand, would crush the palace or give NaNs.
    """

    name: str
    mass: float  # kg
    stiffness: float  # N/m
    strength: float  # N
    weld: str


CARRYING = HandBuild("carrying", 0.3, 3000, 24, 'solref=".008 1" solimp=".999 .999 .001"')
LAYING = HandBuild("laying", 0.3, 6000, 40, 'solref=".008 1" solimp=".999 .999 .001"')
STEADYING = HandBuild("steadying", 4.0, 80_000, 120, 'solref=".008 1" solimp=".999 .999 .001"')


def upright_poses(palace: Palace) -> dict[str, Pose]:
    """Each standing piece's middle in millimetres, and then its quaternion."""
    return {
        piece: (x, y, palace.kit.centre_height(piece, level), *about_the_upright(yaw))
        for piece, (x, y, yaw, level) in palace.places().items()
    }


def blocks_of(kit: Kit, pieces: list[str], carriers: dict[str, str]) -> Blocks:
    """The base and then each free piece, with the pieces that are merged with it.

    Floors come before columns, since the solver is much faster if a body precedes those that it links.
    """
    free = sorted((piece for piece in pieces if piece not in carriers), key=kit.is_column)
    blocks: Blocks = {piece: [] for piece in (floor_name(0), *free)}
    for piece, carrier in carriers.items():
        blocks[carrier].append(piece)
    return blocks


def describe(
    kit: Kit, blocks: Blocks, poses: dict[str, Pose], grips: dict[HandBuild, str], is_rough: bool = False
) -> str:
    """One body and one geom for each piece, in the order of the blocks, and then a body for each hand.

    A rough model is for a fall whose verdict is certain, and that has only to look right.
    """
    shapes = {piece: _shape(kit, piece, is_rough) for piece in (floor_name(0), *poses)}
    meshes = dict.fromkeys(shape.mesh for shape in shapes.values())
    impedance = ".97 .99 .001" if is_rough else ".99 .999 .0001"  # any softer, what still stands would sag
    thickness, half = kit.floor_thickness * MM, TABLE_WIDTH * MM / 2
    ground = -thickness - TABLE_HEIGHT * MM
    return f"""
        <mujoco>
          <option timestep="{TIME_STEP}" integrator="implicitfast" sleep_tolerance="0">
            <flag autoreset="disable" sleep="enable"/>
          </option>
          <size memory="{_WORKING_MEMORY}"/>
          <default>
            <geom density="{kit.density}" friction="{kit.friction}"
                  solref="{_SHORTEST_CONTACT} 1" solimp="{impedance}"/>
          </default>
          <asset>{"".join(meshes)}</asset>
          <worldbody>
            <geom type="plane" size="3 3 .1" pos="0 0 {-thickness}" {_FELT}/>
            <geom type="box" size="{half} {half} .05" pos="0 0 {-thickness - 0.05}" {_UNFELT}/>
            <geom type="plane" size="3 3 .1" pos="0 0 {ground}" {_UNFELT}/>
            <geom type="mesh" mesh="base" pos="0 0 {-thickness / 2}"/>
            {"".join(_block(carrier, merged, poses, shapes) for carrier, merged in blocks.items())}
            {"".join(map(_hand, grips))}
          </worldbody>
          <equality>{"".join(_weld(hand, piece) for hand, piece in grips.items())}</equality>
          <actuator>{"".join(map(_muscles, grips))}</actuator>
        </mujoco>"""


class _Shape(NamedTuple):
    geom: str
    mesh: str = ""


@cache
def _shape(kit: Kit, piece: str, is_rough: bool) -> _Shape:
    """The XML of a piece's geom and of its mesh, which alike columns share."""
    half, corners = kit.height(piece) / 2 * MM, kit.outline(piece).tolist()
    if is_rough and kit.is_column(piece) and len(corners) >= _ROUND:
        return _Shape(f'<geom type="cylinder" size="{kit.radius(piece) * MM} {half}"/>')
    name = next(each for each in kit.pieces if kit.outline(each).tolist() == corners)
    vertices = " ".join(f"{x * MM:.6f} {y * MM:.6f} {z}" for x, y in corners for z in (-half, half))
    return _Shape(f'<geom type="mesh" mesh="{name}"/>', f'<mesh name="{name}" vertex="{vertices}"/>')


def _block(carrier: str, merged: list[str], poses: dict[str, Pose], shapes: dict[str, _Shape]) -> str:
    """A merged piece is a body with no joint, inside its carrier's."""
    own = poses.get(carrier, _UNMOVED)
    bodies = "".join(_body(piece, _seen_from(own, poses[piece]), shapes[piece].geom) for piece in merged)
    return _body(carrier, own, f"<freejoint/>{shapes[carrier].geom}{bodies}") if carrier in poses else bodies


def _seen_from(origin: Pose, pose: Pose) -> Pose:
    back = inverse(origin[3:])
    return *turned(back, [pose[axis] - origin[axis] for axis in range(3)]), *product(back, pose[3:])


def _body(piece: str, pose: Pose, inside: str) -> str:
    placed = 'pos="{:.9f} {:.9f} {:.9f}" quat="{:.9f} {:.9f} {:.9f} {:.9f}"'.format(*pose)
    return f'<body name="{piece}" {placed}>{inside}</body>'


def _hand(hand: HandBuild) -> str:
    axes = enumerate(("1 0 0", "0 1 0", "0 0 1"))
    slides = "".join(f'<joint name="{hand.name}{i}" type="slide" axis="{axis}"/>' for i, axis in axes)
    inertia = f'<inertial pos="0 0 0" mass="{hand.mass}" diaginertia=".03 .03 .03"/>'
    return f'<body name="{hand.name}" gravcomp="1">{inertia}{slides}</body>'


def _weld(hand: HandBuild, piece: str) -> str:
    return f'<weld body1="{hand.name}" body2="{piece}" relpose="0 0 0 1 0 0 0" active="false" {hand.weld}/>'


def _muscles(hand: HandBuild) -> str:
    damping = 2 * math.sqrt(hand.stiffness * hand.mass)
    gains = f'kp="{hand.stiffness}" kv="{damping}" forcerange="-{hand.strength} {hand.strength}"'
    return "".join(f'<position joint="{hand.name}{i}" {gains}/>' for i in range(3))
