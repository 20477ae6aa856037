/* Two small armies. Mustering adds the trains. */
#pragma once

#include "support/table.h"

static const char snb3_armies[] = "id,side,corps,division,brigade,name,arm,strength,weapon,guns\n"
                                  "1,Union,Orr,Ames,Bell,1st Maine,infantry,10,,\n"
                                  "2,Union,Orr,Ames,Bell,2nd Maine,infantry,10,,\n"
                                  "3,Union,Orr,Ames,Bell,3rd Maine,infantry,10,,\n"
                                  "4,Union,Orr,Ames,Bell,4th Maine,infantry,10,,\n"
                                  "5,Union,Orr,Ames,Cole,5th Ohio,infantry,10,smoothbore,\n"
                                  "6,Union,Orr,Ames,,Battery A,artillery,,napoleon,4\n"
                                  "7,Union,Orr,Dunn,Egan,6th Iowa,infantry,10,,\n"
                                  "8,Union,Orr,Dunn,Horse,1st Cavalry,cavalry,10,carbine,\n"
                                  "9,Union,Orr,,,General Orr,leader,,,\n"
                                  "21,Confederate,Pike,Fry,Gist,1st Texas,infantry,10,,\n"
                                  "22,Confederate,Pike,Fry,Gist,2nd Texas,infantry,10,,\n"
                                  "23,Confederate,Pike,Fry,Hill,3rd Texas,infantry,10,,\n"
                                  "24,Confederate,,Lone,Ives,4th Texas,infantry,10,,\n";

/* Orr's, Ames's and Dunn's trains are 10, 11 and 12; Pike's, Fry's and Lone's 25, 26 and 27. */
#define SNB3(settings) table_new("snb3", snb3_armies, settings)
#define TO_FIRST_IMPULSE "next; next"

static inline double percent_of(Table *t, const char *order)
{
    preview(t, order);
    return adj_fraction_to_double(adj_value_number(adj_ruling_quantity(t->last, "percent", ADJ_NO_KEY)));
}

static inline const char *preview_quantity(Table *t, const char *order, const char *name)
{
    preview(t, order);
    return quantity_text(t, name);
}

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-9)
#define assert_quantity(t, order, name, value) g_assert_cmpstr(preview_quantity(t, order, name), ==, value)
