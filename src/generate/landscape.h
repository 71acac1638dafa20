/* Lays out a map's ground. From west to east there is open country, a crossing and a site, with a
 * road through them; a siege runs the other way. An even map has open country on both sides. */
#pragma once

#include "generate/sketch.h"

Sketch landscape_sketch(MapKind kind, Random *random);
