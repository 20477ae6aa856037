/* Two small armies for the tests of the brigade series' combat. */
#pragma once

#include "support/table.h"

/* The levels are 101-102 A, 103 B, 104 C, 105 AAB; 201-203 A, 206 AA. */
static const char cwb_armies[] = "id,side,corps,division,name,arm,strength,grade,weapon,wreck,rating\n"
                                 "101,Union,I,First,Ames,infantry,10,C,rifle,6,\n"
                                 "102,Union,I,First,Baxter,infantry,10,C,rifle,6,\n"
                                 "103,Union,I,First,Carr,infantry,5,C,rifle,4,\n"
                                 "104,Union,I,First,Day,infantry,3,C,rifle,3,\n"
                                 "105,Union,I,Second,Eustis,infantry,25,B,rifle,12,\n"
                                 "106,Union,I,Second,Farnsworth,cavalry,10,C,repeater,6,\n"
                                 "107,Union,I,,Gibbs,artillery,5,,napoleon,,\n"
                                 "108,Union,I,,Hazlett,artillery,4,,napoleon,,\n"
                                 "109,Union,I,,Irish,artillery,3,,napoleon,,\n"
                                 "111,Union,I,First,Wadsworth,leader,,,,,2\n"
                                 "201,Confederate,II,Third,Jones,infantry,10,C,rifle,6,\n"
                                 "202,Confederate,II,Third,Kemper,infantry,10,C,rifle,6,\n"
                                 "203,Confederate,II,Third,Law,cavalry,10,C,rifle,6,\n"
                                 "204,Confederate,II,,Manly,artillery,4,A,napoleon,,\n"
                                 "206,Confederate,II,Fourth,Nicholls,infantry,20,A,rifle,12,\n"
                                 "211,Confederate,II,Third,Rodes,leader,,,,,4\n"
                                 "212,Confederate,II,,Ewell,leader,,,,,0\n";

static inline Table *cwb_table(const char *orders)
{
    Table *table = table_new("cwb", cwb_armies, NULL);
    play(table, "set game first=Confederate; set Union gun_ammo=20; set Confederate gun_ammo=20");
    if (orders)
        play(table, orders);
    return table;
}

#define assert_quantity(table, name, value) g_assert_cmpstr(quantity_text(table, name), ==, value)
#define assert_previews(table, order, name, value) \
    G_STMT_START                                   \
    {                                              \
        preview(table, order);                     \
        assert_quantity(table, name, value);       \
    }                                              \
    G_STMT_END
