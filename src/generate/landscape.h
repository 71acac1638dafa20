/* Lays out a map's ground. From west to east there is open country, a crossing and a site, with a
 * road through them; a siege runs the other way. An even map has open country on both sides. */
#pragma once

#include "generate/generate.h"
#include "generate/sketch.h"

Sketch landscape_sketch(const MapParts *parts, MapKind kind, Random *random);
/* Puts landmarks on the free ground of any sketch. */
void landscape_dress(Sketch *sketch, const MapParts *parts, Random *random);
