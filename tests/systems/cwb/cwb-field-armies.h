/* Armies for the tests of what goes on behind the firing line. The Union moves first, from 8 am. */
#pragma once

#include "support/table.h"

#define FIELD_ROSTER                                                        \
    "id,side,corps,division,name,arm,strength,grade,rating,wreck,arrives\n" \
    "1,Union,First,Ames,Able,infantry,12,A,,6,\n"                           \
    "2,Union,First,Ames,Baker,infantry,12,B,,6,\n"                          \
    "3,Union,First,Ames,Clark,infantry,12,C,,6,\n"                          \
    "4,Union,First,Burr,Dunn,infantry,12,D,,6,\n"                           \
    "5,Union,First,Burr,Eddy,infantry,12,E,,6,\n"                           \
    "6,Union,First,Burr,Horse,cavalry,8,B,,,\n"                             \
    "7,Union,First,,Guns,artillery,12,,,,\n"                                \
    "8,Union,First,Ames,General Ames,leader,,,4,,\n"                        \
    "9,Union,First,,General Finch,leader,,,3,,\n"                           \
    "10,Union,First,,Wagon,train,5,,,,\n"                                   \
    "11,Union,,,Trains,train,,,,,\n"                                        \
    "12,Union,,,Provosts,infantry,4,C,,,\n"                                 \
    "13,Union,First,,Reserve,artillery,2,,,,turn 2\n"                       \
    "21,Confederate,,Gray,Hale,infantry,12,B,,,\n"                          \
    "22,Confederate,,Gray,Irby,infantry,12,B,,,turn 2\n"

/* In the Union's first movement phase. */
static inline Table *in_the_field(const char *date, const char *switches)
{
    Table *table = table_new("cwb", FIELD_ROSTER, switches);
    g_autofree char *orders = g_strdup_printf("set game first=Union time=8:00 date=%s; next", date);
    play(table, orders);
    return table;
}

static inline void pass_phases(Table *table, int count)
{
    for (int i = 0; i < count; i++)
        play(table, "next");
}

/* To the same phase, that many turns on. */
static inline void pass_turns(Table *table, int count)
{
    pass_phases(table, 8 * count);
}

#define assert_lacks(text, part) g_assert_null(strstr(text, part))
