#include "support/fights.h"

#define HAYS "201+202+203+204+205"
#define AVERY "206+207+208"
#define HECKMAN "104"

static const Step brickyard[] = {
    {"move", .actors = HAYS},
    {"move", .actors = AVERY},
    {"fire", HECKMAN, "205", 400, .kind = STEP_REPLY},

    {.verb = "next"},
    {"fire", HECKMAN, "206", .yards = 250},
    {"fire", "101+102", "203+204", .yards = 90},
    {"fire", "103", "207", .yards = 90},
    {"fire", HAYS, "101+102", .yards = 90},
    {"fire", AVERY, "103", 90, .words = "flank"},

    {.verb = "next"},
    {"fire", HECKMAN, "205", 150, .kind = STEP_REPLY},
    {"charge", "201+202", "101", .words = "flank"},
    {"charge", "203+204+205", .targets = "102"},
    {"charge", AVERY, "103", .words = "flank"},
    {"charge", "206", HECKMAN, .kind = STEP_PURSUIT},
    {0},
};

static const char benners_hill_roster[] =
    "id,side,brigade,name,men,grade,guns,cover\n"
    "101,Union,Wainwright,Wiedrich's battery,141,veteran,6 3-inch,\n"
    "102,Union,Wainwright,Cooper's battery,106,veteran,4 3-inch,\n"
    "103,Union,Wainwright,Reynolds's battery,124,veteran,6 3-inch,\n"
    "104,Union,Wainwright,Stewart's battery,123,veteran,6 Napoleon,\n"
    "105,Union,Wainwright,Stevens's battery,119,veteran,6 Napoleon,\n"
    "106,Union,Muhlenberg,Guns on Culp's Hill,115,veteran,5 10-pdr Parrott,\n"
    "201,Confederate,Latimer,Dement's battery,90,veteran,4 Napoleon,open\n"
    "202,Confederate,Latimer,Carpenter's battery,91,veteran,2 3-inch + 2 Napoleon,open\n"
    "203,Confederate,Latimer,Brown's battery,76,veteran,4 10-pdr Parrott,open\n"
    "204,Confederate,Latimer,Raine's battery,90,veteran,2 20-pdr Parrott + 1 3-inch + 1 10-pdr Parrott,open\n"
    "205,Confederate,Latimer,Graham's battery,85,veteran,4 20-pdr Parrott,open\n";

/* The sides take turns to fire first. */
static const Step benners_hill[] = {
    {"fire", "201", "105", .yards = 1200},
    {"fire", "202", "104", .yards = 1400},
    {"fire", "203", "103", .yards = 1400},
    {"fire", "204", "102", .yards = 1400},
    {"fire", "205", "101", .yards = 1400},
    {"fire", "101", "205", .yards = 1400},
    {"fire", "102", "204", .yards = 1400},
    {"fire", "103", "203", .yards = 1400},
    {"fire", "104", "202", .yards = 1400},
    {"fire", "105", "201", .yards = 1200},
    {"fire", "106", "202", .yards = 1000},
    {.verb = "next"},
    {"fire", "101", "205", .yards = 1400},
    {"fire", "102", "204", .yards = 1400},
    {"fire", "103", "203", .yards = 1400},
    {"fire", "104", "202", .yards = 1400},
    {"fire", "105", "201", .yards = 1200},
    {"fire", "106", "202", .yards = 1000},
    {"fire", "201", "105", .yards = 1200},
    {"fire", "202", "104", .yards = 1400},
    {"fire", "203", "103", .yards = 1400},
    {"fire", "204", "102", .yards = 1400},
    {"fire", "205", "101", .yards = 1400},
    {.verb = "next"},
    {0},
};

static const char picketts_charge_roster[] =
    "id,side,brigade,name,men,grade,guns,cover\n"
    "201,Confederate,Garnett,8th Virginia,193,veteran,,\n"
    "202,Confederate,Garnett,18th Virginia,312,veteran,,\n"
    "203,Confederate,Garnett,19th Virginia,328,veteran,,\n"
    "204,Confederate,Garnett,28th Virginia,333,veteran,,\n"
    "205,Confederate,Garnett,56th Virginia,289,veteran,,\n"
    "211,Confederate,Kemper,1st Virginia,209,veteran,,\n"
    "212,Confederate,Kemper,3rd Virginia,322,veteran,,\n"
    "213,Confederate,Kemper,7th Virginia,335,veteran,,\n"
    "214,Confederate,Kemper,11th Virginia,359,veteran,,\n"
    "215,Confederate,Kemper,24th Virginia,395,veteran,,\n"
    "221,Confederate,Armistead,9th Virginia,257,veteran,,\n"
    "222,Confederate,Armistead,14th Virginia,422,veteran,,\n"
    "223,Confederate,Armistead,38th Virginia,356,veteran,,\n"
    "224,Confederate,Armistead,53rd Virginia,435,veteran,,\n"
    "225,Confederate,Armistead,57th Virginia,476,veteran,,\n"
    "101,Union,Webb,69th Pennsylvania,284,veteran,,wall\n"
    "102,Union,Webb,71st Pennsylvania,261,veteran,,wall\n"
    "103,Union,Webb,72nd Pennsylvania,380,veteran,,\n"
    "111,Union,Hall,20th Massachusetts,243,veteran,,wall\n"
    "112,Union,Hall,7th Michigan,165,veteran,,wall\n"
    "113,Union,Hall,59th New York,152,veteran,,wall\n"
    "114,Union,Hall,19th Massachusetts,163,veteran,,\n"
    "115,Union,Hall,42nd New York,197,veteran,,\n"
    "121,Union,Harrow,19th Maine,439,veteran,,wall\n"
    "122,Union,Harrow,15th Massachusetts,239,veteran,,wall\n"
    "123,Union,Harrow,82nd New York,355,veteran,,wall\n"
    "131,Union,Stannard,13th Vermont,636,green,,\n"
    "132,Union,Stannard,16th Vermont,661,green,,\n"
    "141,Union,Hazard,Cushing's battery,,veteran,2 3-inch,\n"
    "142,Union,Hazard,Rorty's battery,,veteran,2 10-pdr Parrott,\n"
    "143,Union,Hazard,Cowan's battery,,veteran,6 3-inch,\n"
    "151,Union,McGilvery,Thompson's battery,,veteran,6 3-inch,\n"
    "152,Union,McGilvery,Phillips's battery,,veteran,6 3-inch,\n"
    "153,Union,McGilvery,Hart's battery,,veteran,4 Napoleon,\n"
    "161,Union,Martin,Rittenhouse's battery,,veteran,6 10-pdr Parrott,\n";

#define GARNETT "201+202+203+204+205"
#define KEMPER "211+212+213+214+215"
#define ARMISTEAD "221+222+223+224+225"
#define WEBB_AT_THE_WALL "101+102"
#define HALL_AT_THE_WALL "111+112+113"
#define HARROW "121+122+123"

static const Step picketts_charge[] = {
    {"move", .actors = GARNETT},
    {"move", .actors = KEMPER},
    {"move", .actors = ARMISTEAD},
    {"fire", "161", "201+202", 1600, "flank", STEP_REPLY},
    {"fire", "151+152", "214+215", 800, "flank", STEP_REPLY},
    {"fire", "153", "222", 800, "flank", STEP_REPLY},

    {.verb = "next"},
    {"fire", "151+152", "224+225", 600, .words = "flank"},
    {"fire", "153", "213", 600, .words = "flank"},
    {"fire", "141+142+143", "203+204", .yards = 300},
    {"fire", WEBB_AT_THE_WALL, "204+205", .yards = 200},
    {"fire", HALL_AT_THE_WALL, "201+202", .yards = 200},
    {"fire", HARROW, "211+212+213", .yards = 200},

    {.verb = "next"},
    {"fire", "131", "214", 100, "flank", STEP_REPLY},
    {"fire", "132", "215", 100, "flank", STEP_REPLY},
    {"fire", HARROW, "211+212+213", 80, .kind = STEP_REPLY},
    {"fire", "141+142+143", "202+203", 80, .kind = STEP_REPLY},
    {"fire", GARNETT, WEBB_AT_THE_WALL, .yards = 80},
    {"fire", KEMPER, HARROW, .yards = 80},
    {"charge", KEMPER, .targets = HALL_AT_THE_WALL},
    {"charge", GARNETT, .targets = WEBB_AT_THE_WALL},
    {"fire", "103+114+115", "221+222+223", 80, .kind = STEP_REPLY},
    {"fire", ARMISTEAD, "103", .yards = 80},
    {"charge", ARMISTEAD, .targets = WEBB_AT_THE_WALL "+103+114+115"},
    {0},
};

static const char gainess_mill_roster[] = "id,side,brigade,name,arm,men,grade,formation,cover\n"
                                          "101,Union,Cooke,5th US Cavalry,cavalry,240,veteran,mounted,\n"
                                          "201,Confederate,Hood,Hood's men,infantry,500,veteran,line,open\n";

static const Step gainess_mill[] = {
    {"charge", "101", "201", 275, .kind = STEP_MOUNTED},
    {0},
};

const Fight fights[N_FIGHTS] = {
    [BRICKYARD] = {"brickyard", "The Brickyard", NULL, "101+102+103", brickyard, 1, {TRUE, 595, 200}},
    [BENNERS_HILL] = {"benners-hill",
                      "Benner's Hill",
                      benners_hill_roster,
                      "201+202+203+204+205",
                      benners_hill,
                      3,
                      {FALSE, 30, 70}},
    [PICKETTS_CHARGE] = {"picketts-charge",
                         "Pickett's Charge",
                         picketts_charge_roster,
                         WEBB_AT_THE_WALL "+" HALL_AT_THE_WALL "+" HARROW,
                         picketts_charge,
                         1,
                         {FALSE, 800, 2727}},
    [GAINESS_MILL] =
        {"gainess-mill", "Gaines's Mill", gainess_mill_roster, "201", gainess_mill, 1, {FALSE, 55, 0}},
};
