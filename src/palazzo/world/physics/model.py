"""A palace and two hands, described in the engine's XML, whose units are metres and kilograms."""

import math
from typing import NamedTuple

from palazzo.world.kit import TABLE_HEIGHT, TABLE_WIDTH, Kit
from palazzo.world.palace import Palace, Place

MM = 0.001
TIME_STEP = 0.004  # s
GRAVITY = 9.81  # m/s², as the engine has it
_UNFELT = 'contype="2" conaffinity="2"'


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


def describe(palace: Palace, grips: dict[HandBuild, str]) -> str:
    """One free body for each standing piece, in the order of `palace.places()`, then the hands."""
    kit, places = palace.kit, palace.places()
    meshes = {piece: _mesh(kit, piece) for piece in ["base", *places]}
    names = {vertices: piece for piece, vertices in meshes.items()}  # alike columns share a mesh
    thickness, half = kit.floor_thickness * MM, TABLE_WIDTH * MM / 2
    ground = -thickness - TABLE_HEIGHT * MM
    return f"""
        <mujoco>
          <option timestep="{TIME_STEP}" integrator="implicitfast" sleep_tolerance="0">
            <flag autoreset="disable" sleep="enable"/>
          </option>
          <default>
            <geom density="{kit.density}" friction="{kit.friction}"
                  solref="{2 * TIME_STEP} 1" solimp=".99 .999 .0001"/>
          </default>
          <asset>{"".join(f'<mesh name="{name}" vertex="{mesh}"/>' for mesh, name in names.items())}</asset>
          <worldbody>
            <geom name="endless table" type="plane" size="3 3 .1" pos="0 0 {-thickness}"/>
            <geom name="table" type="box" size="{half} {half} .05" pos="0 0 {-thickness - 0.05}" {_UNFELT}/>
            <geom name="ground" type="plane" size="3 3 .1" pos="0 0 {ground}" {_UNFELT}/>
            <geom type="mesh" mesh="base" pos="0 0 {-thickness / 2}"/>
            {"".join(_body(kit, piece, place, names[meshes[piece]]) for piece, place in places.items())}
            {"".join(map(_hand, grips))}
          </worldbody>
          <equality>{"".join(_weld(hand, piece) for hand, piece in grips.items())}</equality>
          <actuator>{"".join(map(_muscles, grips))}</actuator>
        </mujoco>"""


def _mesh(kit: Kit, piece: str) -> str:
    half = kit.height(piece) / 2 * MM
    corners = (kit.outline(piece) * MM).tolist()
    return " ".join(f"{x:.6f} {y:.6f} {z}" for x, y in corners for z in (-half, half))


def _body(kit: Kit, piece: str, place: Place, mesh: str) -> str:
    position = f"{place.x * MM} {place.y * MM} {kit.centre_height(piece, place.level) * MM}"
    turn = f"{math.cos(place.yaw / 2)} 0 0 {math.sin(place.yaw / 2)}"
    shape = f'<geom type="mesh" mesh="{mesh}"/>'
    return f'<body name="{piece}" pos="{position}" quat="{turn}"><freejoint/>{shape}</body>'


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
