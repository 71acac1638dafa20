/* What can be told of a bitmap's cost from its headers, before any of it is decoded. */
#pragma once

#include "base/common.h"

enum { PICTURE_SIDE_MAX = 16384, PICTURE_PIXELS_MAX = 64 << 20 };
enum { PNG_TEXTS_MAX = 32, JPEG_SCANS_MAX = 100 };

bool bitmap_size_is_within_limits(uint64_t width, uint64_t height);
/* Checks the formats whose decoders take memory or time apart from the picture's pixels. */
bool bitmap_is_within_limits(const uint8_t *bytes, size_t size);
