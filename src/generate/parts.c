#include "generate/parts.h"

#include <string.h>

/* clang-format off */
const Landmark landmarks[] = {
    {COUNTRY_FARM, '=', {{"A.A"}}},
    {COUNTRY_FARM, '=', {{"Ayy",
                          " yy"}}},
    {COUNTRY_FARM, '=', {{".A",
                          "A."}}},
    {COUNTRY_FARM, '=', {{"As"}}},
    {COUNTRY_FARM, 0,   {{"yy",
                          "yy"}}},
    {COUNTRY_FARM, 0,   {{"yy",
                          "yy",
                          "A."}}},
    {COUNTRY_WOOD, 0,   {{"TT",
                          "Tt"}}},
    {COUNTRY_WOOD, 0,   {{"tTT",
                          "TTk"}}},
    {COUNTRY_WOOD, 0,   {{"Tk",
                          "k "}}},
    {COUNTRY_WOOD, '=', {{"TT"}}},
    {COUNTRY_HILL, 0,   {{"h.",
                          ".h"}}},
    {COUNTRY_HILL, 0,   {{"hT"}}},
    {COUNTRY_HILL, 0,   {{"Mh",
                          "h "}}},
    {COUNTRY_WET,  0,   {{"wwm",
                          "*w*"}}},
    {COUNTRY_WET,  0,   {{"mm",
                          " m"}}},
    {COUNTRY_WET,  0,   {{"sk"}}},
    {COUNTRY_RUIN, 0,   {{"I#",
                          "r."}}},
    {COUNTRY_BURNT, 0,  {{"aa ",
                          "raa"}}},
    {COUNTRY_RUIN, '=', {{"Ir"}}},
    {COUNTRY_RUIN, '=', {{"!.!"}}},
};
const int landmark_count = COUNT_OF(landmarks);
_Static_assert(COUNT_OF(landmarks) <= 64, "a set of landmarks has a bit for each");

const Theme themes[] = {
    /* setting element  swaps         fuels   corners  farm wood hill wet ruin burnt */
    {"meadow", "steel", "i~",         "Tyy",  "TTTM",  {6, 2, 1, 1, 0, 0}, false},
    {"meadow", "steel", "i~",         "TTk",  "TTMM",  {1, 5, 3, 1, 2, 0}, false},
    {"meadow", "water", "i~hm",       "TTy",  "T~~",   {2, 3, 0, 5, 1, 0}, false},
    {"frost",  "ice",   "ni",         "TTy",  "TT~M",  {4, 3, 1, 2, 1, 0}, false},
    {"frost",  "ice",   "ni",         "TTk",  "MMM~",  {1, 3, 4, 1, 2, 0}, false},
    {"ember",  "fire",  "~L+bicmcnc", "TTk",  "MM~T",  {1, 2, 3, 2, 4, 5}, true},
    {"ember",  "fire",  "i~wL",       "TTy",  "MMT",   {2, 3, 2, 2, 4, 6}, false},
};
/* clang-format on */
const int theme_count = COUNT_OF(themes);

int part_width(const Part *part) {
    return (int)strlen(part->rows[0]);
}

int part_height(const Part *part) {
    int height = 0;
    while (height < DRAWN_ROWS_MAX && part->rows[height]) {
        height++;
    }
    return height;
}
