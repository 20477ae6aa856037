/* Two small armies with one of everything. The Union goes first. */
#pragma once

#include "support/table.h"

static const char adf_armies[] = "id,side,division,brigade,name,arm,men,grade,weapon,guns,rating,arrives\n"
                                 "1,Union,Ames,Bell,1st Maine,infantry,480,veteran,,,,\n"
                                 "2,Union,Ames,Bell,2nd Maine,infantry,480,trained,,,,\n"
                                 "3,Union,Ames,Bell,3rd Maine,infantry,360,elite,,,,\n"
                                 "4,Union,Ames,Cole,4th Ohio,infantry,420,veteran,,,,\n"
                                 "5,Union,Ames,Cole,5th Ohio,infantry,420,green,,,,\n"
                                 "6,Union,Ames,Guns,Battery A,artillery,,veteran,napoleon,6,,\n"
                                 "7,Union,Ames,Guns,Battery B,artillery,,trained,,2 Napoleon + 3 3-inch,,\n"
                                 "8,Union,Ames,Bell,Bell,leader,,,,,2,\n"
                                 "9,Union,Ames,Guns,Gunner,leader,,,,,1,\n"
                                 "10,Union,Ames,Horse,1st Cavalry,cavalry,900,trained,,,,\n"
                                 "11,Union,Late,Dunn,6th Iowa,infantry,300,trained,,,,3\n"
                                 "12,Union,Late,Egan,7th Iowa,infantry,300,trained,,,,4\n"
                                 "21,Confederate,Fry,Gist,1st Texas,infantry,480,veteran,,,,\n"
                                 "22,Confederate,Fry,Gist,2nd Texas,infantry,480,trained,smoothbore,,,\n"
                                 "23,Confederate,Fry,Gist,Gist,leader,,,,,1,\n"
                                 "24,Confederate,Fry,,Rebel Battery,artillery,,veteran,napoleon,6,,\n";

#define ADF(settings) table_new("adf", adf_armies, settings)
