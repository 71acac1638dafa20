/* Each kind of thing, such as a command or an objective, is declared once, as a table:
 *
 *     #define POSTURES(X)                          \
 *         X(POSTURE_CHARGE, "charge", N_("Charge")) \
 *         X(POSTURE_HOLD, "hold", N_("Hold"))
 *
 * A row has the enum's value, the id that files use, and perhaps a name and more columns. The enum,
 * the count and the arrays of ids and names are all made from the table, so they always agree.
 *
 * Add a row at the end. The compiler then points at whatever has to handle it: a switch must name
 * every value, and an array with a row for each value is followed by KIND_CHECK. */
#pragma once

#include "base/common.h"

/* Pass one of these to a table. TABLE(KIND_CASE) makes a `case` for each of its rows. */
#define KIND_VALUE(value, ...) value,
#define KIND_CASE(value, ...) case value:
#define KIND_ID(...) KIND_PICK_2(__VA_ARGS__, a_column_is_missing, 0)
#define KIND_NAME(...) KIND_PICK_3(__VA_ARGS__, a_column_is_missing, 0)
#define KIND_COLUMN_4(...) KIND_PICK_4(__VA_ARGS__, a_column_is_missing, 0)

#define KIND_PICK_2(value, id, ...) id,
#define KIND_PICK_3(value, id, name, ...) name,
#define KIND_PICK_4(value, id, name, fourth, ...) fourth,

#define KIND_COUNT(TABLE) ((int)sizeof((char[]){TABLE(KIND_VALUE)}))
#define KIND_CHECK(array, count) _Static_assert(COUNT_OF(array) == (count), #array " lacks a row")
