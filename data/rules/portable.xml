<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/chart-files.md describes this file. Distances are squares. -->
<rules format="3" id="portable" name="The Portable Wargame" measure="squares"
       credit="The Portable Wargame is by Bob Cordery. This American Civil War variant is by Kaptain Kobold, 2012.">

  <switch id="support" label="Support" cite="Kaptain Kobold, First Bull Run Refought"
          help="A friend in the next square that began the turn in good order helps a unit to rally."/>
  <switch id="move-after-retreat" label="Move after falling back" cite="Kaptain Kobold, First Bull Run Refought"
          help="A unit that falls back after its rally roll may still move that turn."/>
  <switch id="limited-commanders" label="Limited commanders" default="off" cite="Kaptain Kobold, First Bull Run Refought"
          help="In combat a commander helps only the unit that he is with. He still helps his neighbours to rally."/>

  <switch id="fatigue" label="Fatigue (house rule)" default="off"
          help="Adjutant’s own, and in no book. A unit tires with each turn of fighting, which tells on its morale, and recovers with rest."/>

  <chart id="scales" label="Scales" role="fixed" source="stand-in">
    <row id="grid" label="Square grid"/>
  </chart>

  <chart id="clock" label="Clock" role="fixed" source="stand-in">
    <column id="value" label="Value" type="integer" min="1" max="720"/>
    <row id="turn" label="Minutes in a turn" value="30"/>
  </chart>

  <chart id="phases" label="Sequence of play" role="fixed" source="stand-in"
         help="The side that has the initiative takes its two phases before the other.">
    <column id="side" label="Active side" type="word" choices="first second both"/>
    <row id="artillery" label="Artillery fire" side="both" help="The guns of both sides shoot."/>
    <row id="initiative" label="Initiative" side="both" help="Each side rolls, and the higher goes first."/>
    <row id="first-rally" label="{side} rally phase" side="first" help="Each of the side’s disordered units rolls to rally."/>
    <row id="first-action" label="{side} moves and fights" side="first" help="The side moves, then shoots, then fights its close combats."/>
    <row id="second-rally" label="{side} rally phase" side="second" help="Each of the side’s disordered units rolls to rally."/>
    <row id="second-action" label="{side} moves and fights" side="second" help="The side moves, then shoots, then fights its close combats."/>
    <row id="exhaustion" label="Exhaustion check" side="both" help="Each side counts the units that it has lost."/>
  </chart>

  <chart id="arms" label="Arms" role="fixed" source="stand-in"
         help="What each arm shoots with, and what a unit has when its roster does not say.">
    <column id="grade" label="Grade" type="word" choices="-" rows-of="grades"/>
    <column id="weapon" label="Shoots with" type="word" choices="-" rows-of="small-arms guns"/>
    <column id="formation" label="Formation" type="word" choices="-" rows-of="formations"/>
    <column id="men" label="Men, in a scenario for other rules" type="integer" choices="-" min="1" max="9999"/>
    <row id="infantry" label="Infantry" also="inf, foot, infantry regiment, sharpshooters" grade="regular" weapon="rifled-musket" formation="line" men="2000"/>
    <row id="cavalry" label="Cavalry" also="cav, horse, mounted, mounted infantry, dismounted cavalry" grade="regular" weapon="carbine" formation="mounted" men="300"/>
    <row id="artillery" label="Artillery" also="art, arty, battery, bty, guns, horse artillery, light artillery, heavy artillery" grade="regular" weapon="field-gun" formation="unlimbered" men="-"/>
    <row id="leader" label="Commander" also="leader, ldr, general, officer, HQ" grade="-" weapon="-" formation="-" men="-"/>
    <row id="train" label="Train" also="wagon, supply, ammunition train, ammo train" grade="regular" weapon="-" formation="-" men="-"/>
  </chart>

  <chart id="grades" label="Grades" source="sourced" cite="Kaptain Kobold, First Bull Run Refought">
    <column id="rally" label="Rally" type="integer"/>
    <row id="elite" label="Elite" also="crack" rally="1"/>
    <row id="regular" label="Regular" also="veteran, vet, seasoned, trained, average" rally="0"/>
    <row id="poor" label="Poor" also="green, raw, militia" rally="-1"/>
  </chart>

  <chart id="states" label="Morale states" role="fixed" source="sourced" cite="Kaptain Kobold, First Bull Run Refought">
    <row id="good" label="Good order" also="steady"/>
    <row id="disordered" label="Disordered" also="disorder, shaken"/>
    <row id="routed" label="Routed" also="rout, removed"/>
  </chart>

  <chart id="formations" label="Formations" role="fixed" source="stand-in">
    <column id="infantry" label="Infantry" type="flag"/>
    <column id="cavalry" label="Cavalry" type="flag"/>
    <column id="artillery" label="Artillery" type="flag"/>
    <row id="line" label="Line" infantry="yes" cavalry="no" artillery="no"/>
    <row id="mounted" label="Mounted" also="mount" infantry="no" cavalry="yes" artillery="no"/>
    <row id="dismounted" label="Dismounted" also="dismount" infantry="no" cavalry="yes" artillery="no"/>
    <row id="unlimbered" label="Unlimbered" infantry="no" cavalry="no" artillery="yes"/>
  </chart>

  <chart id="situations" label="Situation words" role="words">
    <row id="enemy" label="Next to an enemy" owner="actor"/>
    <row id="commander" label="Commander next to it" owner="actor"/>
    <row id="support" label="Support" owner="actor" needs="support"/>
    <row id="flank" label="Flank" owner="actor"/>
    <row id="rear" label="Rear" owner="actor"/>
    <row id="uphill" label="Uphill" owner="target"/>
    <row id="moved" label="Moved" owner="actor"/>
    <row id="led" label="Commander with it" owner="actor" rare="yes"/>
  </chart>

  <chart id="cover" label="Cover" role="choice">
    <column id="faces-front" label="Faces the front" type="flag" source="stand-in"/>
    <row id="open" label="Open" owner="target" rare="yes" faces-front="no"/>
    <row id="woods" label="Woods" owner="target" faces-front="no"/>
    <row id="cover" label="Other cover" also="fence, wall, stone wall, buildings, town, sunken road" owner="target" faces-front="no"/>
    <row id="works" label="Works" also="breastworks, earthworks, trench" owner="target" faces-front="yes"/>
  </chart>

  <chart id="dice" label="Dice" role="fixed" source="stand-in">
    <column id="value" label="Dice" type="dice"/>
    <row id="fire" label="Shooting" value="1d6"/>
    <row id="combat" label="Close combat" value="1d6" source="sourced" cite="Kaptain Kobold, Portable Close Combat"/>
    <row id="rally" label="Rally" value="1d6" source="sourced" cite="Kaptain Kobold, First Bull Run Refought"/>
    <row id="initiative" label="Initiative" value="1d6"/>
    <row id="leader" label="Commander casualties" value="2d6"/>
  </chart>

  <chart id="movement" label="One move" role="fixed" source="stand-in">
    <column id="value" label="Distance" type="distance"/>
    <row id="infantry" label="Infantry" value="2"/>
    <row id="cavalry" label="Cavalry" value="3"/>
    <row id="cavalry-dismounted" label="Dismounted cavalry" value="2"/>
    <row id="artillery" label="Artillery" value="1"/>
    <row id="leader" label="A commander" value="3"/>
    <row id="train" label="A train" value="1"/>
  </chart>

  <!-- Shooting and close combat -->

  <chart id="small-arms-bands" label="Small-arms bands" source="stand-in">
    <column id="fire" label="Modifier" type="integer"/>
    <row id="normal" label="In range" fire="0"/>
  </chart>

  <chart id="small-arms" label="Small arms" bands="small-arms-bands" source="stand-in">
    <column id="normal" label="In range" type="distance"/>
    <row id="rifled-musket" label="Infantry’s muskets" also="rifled musket, rifle, musket, smoothbore" normal="3"/>
    <row id="carbine" label="Cavalry’s carbines" also="carbine" normal="2"/>
  </chart>

  <chart id="gun-bands" label="Artillery bands" source="stand-in">
    <column id="fire" label="Modifier" type="integer"/>
    <row id="normal" label="In range" fire="0"/>
  </chart>

  <chart id="guns" label="Guns" bands="gun-bands" source="stand-in">
    <column id="normal" label="In range" type="distance"/>
    <row id="field-gun" label="Field guns" also="artillery, Blakely, Wiard,  Napoleon, 12-pdr Napoleon, Napoleon 12-pdr, 12-pdr, light 12-pdr, 12-pdr smoothbore, 12-pdr gun, nap, 6-pdr gun, 6-pdr smoothbore, 6-pdr field gun, 6-pdr howitzer, 12-pdr howitzer, 12-pdr how, field howitzer, 24-pdr howitzer, 24-pdr, 24-pdr how, 3-inch rifle, 3-inch Ordnance, 3-inch Ordnance rifle, Ordnance, Ordnance rifle, Rodman, 10-pdr Parrott, 10-pdr, Parrott, Parrot, 10-pdr Parrot, 10-pdr rifle, 10-pdr Parrott rifle, Parrott rifle, 20-pdr Parrott, 20-pdr, 20-pdr Parrot, 20-pdr rifle, 20-pdr Parrott rifle, 4.5-inch rifle, 4.5-inch siege rifle, siege rifle, 30-pdr, 30-pdr Parrott, 30-pdr Parrot, Whitworth, 12-pdr Whitworth, Whitworth rifle, James rifle, 14-pdr James, 14-pdr, 14-pdr rifle, 14-pdr James rifle, 3-inch, howitzer, 6-pdr, James" normal="6"/>
  </chart>

  <chart id="to-hit" label="To hit" role="fixed">
    <column id="value" label="Least total" type="integer" min="1" max="100"/>
    <row id="fire" label="Shooting" value="5" source="stand-in"/>
    <row id="combat" label="Close combat" value="5" source="sourced" cite="Kaptain Kobold, Portable Close Combat"/>
  </chart>

  <chart id="fire-modifiers" label="Shooting modifiers" role="modifiers" source="stand-in">
    <column id="value" label="Die roll modifier" type="integer"/>
    <row id="still" label="Has not moved" when="!unit.moved" value="1"/>
    <row id="led" label="Commander with it" when="unit.led" value="1"/>
    <row id="commander" label="Commander next to it" when="unit.commander !unit.led" needs="!limited-commanders" value="1"/>
    <row id="disordered" label="Firer disordered" when="unit.disordered" value="-1"/>
    <row id="cover" label="Target in cover or works" when="enemy.woods|cover|works" value="-1"/>
  </chart>

  <chart id="combat-modifiers" label="Close combat modifiers" role="modifiers" source="sourced" cite="Kaptain Kobold, Portable Close Combat"
         help="For attackers and defenders alike.">
    <column id="value" label="Die roll modifier" type="integer"/>
    <row id="led" label="Commander with it" when="unit.led" value="1"/>
    <row id="commander" label="Commander next to it" when="unit.commander !unit.led" needs="!limited-commanders" value="1"/>
    <row id="disordered" label="Disordered" when="unit.disordered" value="-1" source="stand-in" cite="A ruling"/>
  </chart>

  <chart id="attack-modifiers" label="Close combat modifiers for attackers" role="modifiers" source="sourced" cite="Kaptain Kobold, Portable Close Combat"
         help="Attackers on a flank or rear strike first, then defending foot and guns, other attackers, and defending cavalry.">
    <column id="value" label="Die roll modifier" type="integer"/>
    <row id="cover" label="Against cover, uphill or works" when="enemy.woods|cover|works|uphill" value="-1"/>
    <row id="flank" label="On a flank or rear" when="unit.flank|rear" value="1" source="stand-in" cite="A ruling"/>
  </chart>

  <chart id="hits" label="What a hit does" role="fixed" source="sourced" cite="Kaptain Kobold, First Bull Run Refought">
    <column id="morale" label="Leaves it" type="word" rows-of="states"/>
    <column id="back" label="Falls back" type="distance"/>
    <row id="fire" label="Shot" morale="disordered" back="0"/>
    <row id="fire-again" label="Shot when disordered" morale="disordered" back="1" source="stand-in" cite="A ruling"/>
    <row id="combat" label="Hit in close combat" morale="disordered" back="1"/>
    <row id="combat-again" label="Hit in close combat when disordered" morale="disordered" back="1" source="stand-in" cite="A ruling"/>
  </chart>

  <chart id="leader-fates" label="Commander casualties" role="fixed" source="stand-in"
         help="A commander rolls whenever he, or the unit that he is with, is hit.">
    <column id="fate" label="Result" type="text"/>
    <row id="unhurt" label="Unhurt" to="9" fate="-"/>
    <row id="wounded" label="Wounded" to="11" fate="leader wounded"/>
    <row id="killed" label="Killed" fate="leader killed"/>
  </chart>

  <!-- Rallying and exhaustion -->

  <chart id="rally-modifiers" label="Rally modifiers" role="modifiers" source="sourced" cite="Kaptain Kobold, First Bull Run Refought">
    <column id="value" label="Die roll modifier" type="integer"/>
    <row id="enemy" label="Next to an enemy" when="unit.enemy" value="-1"/>
    <row id="commander" label="Commander with it or next to it" when="unit.commander|led" value="1"/>
    <row id="support" label="Next to a friend that began the turn in good order" when="unit.support" needs="support" value="1"/>
    <row id="weary" label="Weary" needs="fatigue" when="unit.weariness&gt;=4" value="-1" source="stand-in" cite="A house rule"/>
  </chart>

  <chart id="rally" label="Rally results" source="sourced" cite="Kaptain Kobold, First Bull Run Refought">
    <column id="morale" label="Leaves it" type="word" rows-of="states"/>
    <column id="back" label="Falls back" type="distance"/>
    <column id="forced" label="Has no choice" type="flag"/>
    <row id="routs" to="0" morale="routed" back="0" forced="no"/>
    <row id="must-retreat" to="2" morale="disordered" back="1" forced="yes"/>
    <row id="may-retreat" to="4" morale="disordered" back="1" forced="no"/>
    <row id="rallies" morale="good" back="0" forced="no"/>
  </chart>

  <chart id="exhaustion" label="Exhaustion" role="fixed" source="stand-in"
         help="For a side that has no exhaustion point of its own. An exhausted side may defend, but not attack.">
    <column id="value" label="Value" type="number" min="0" max="1"/>
    <row id="share" label="Share of its units lost, rounded up" value="1/2"/>
  </chart>

  <!-- The book: see docs/chart-files.md -->

  <chart id="amounts" label="Amounts" role="fixed" unprinted="yes" source="stand-in">
    <column id="of" label="Whose it is" type="word" choices="unit step"/>
    <row id="strength" label="Strength" of="unit"/>
    <row id="stands" label="Stands" of="unit"/>
    <row id="lost" label="Losses in all" of="unit"/>
    <row id="just-lost" label="Losses just taken" of="unit"/>
    <row id="share-lost" label="Share of strength lost" of="unit"/>
    <row id="stragglers" label="Stragglers" of="unit"/>
    <row id="rating" label="Leader’s rating" of="unit"/>
  </chart>

  <chart id="moments" label="Steps and moments" role="fixed" unprinted="yes" source="stand-in">
    <column id="procedure" label="Procedure" type="word" choices="fire morale rally charge orders turn events"/>
    <column id="kind" label="Kind" type="word" choices="fixed step between after"/>
    <column id="unit" label="The unit" type="text"/>
    <column id="enemy" label="The enemy" type="text"/>
    <column id="amounts" label="Amounts" type="text"/>
    <column id="charts" label="Charts" type="text"/>
    <column id="ignores" label="No effect" type="text"/>

    <row id="leader-risk" label="A commander rolls if he or his unit is hit" procedure="fire" kind="step" ignores="straggle recover ammunition" unit="the unit that he is with"/>
    <row id="after-fire" label="After the fire" procedure="fire" kind="after" ignores="straggle recover ammunition" unit="the target" enemy="the firer"/>

    <row id="after-check" label="After the check" procedure="morale" kind="after" ignores="straggle recover ammunition" unit="the unit that checked"/>

    <row id="after-fight" label="After the fight" procedure="charge" kind="after" ignores="straggle recover ammunition" unit="each unit that fought" enemy="its opponent"/>

    <row id="phase-end" label="At the end of each phase" procedure="turn" kind="after" ignores="straggle recover ammunition"/>
    <row id="turn-end" label="At the end of each turn" procedure="turn" kind="after" ignores="straggle recover ammunition"/>
    <row id="night" label="At night" procedure="turn" kind="after" ignores="straggle recover ammunition"/>
    <row id="rout" label="When a unit routs" procedure="events" kind="after" ignores="straggle recover ammunition" unit="the unit that routed"/>
    <row id="leader-falls" label="When a leader falls" procedure="events" kind="after" ignores="straggle recover ammunition" unit="the units that he led"/>
    <row id="formation-losses" label="When a formation takes losses" procedure="events" kind="after" ignores="straggle recover ammunition" unit="the formation"/>
  </chart>

  <chart id="tables" label="Tables" role="parts" unprinted="yes" source="stand-in">
    <column id="moment" label="When it is played" type="text"/>
    <column id="for" label="For whom" type="word" choices="- unit brigade division corps side"/>
    <column id="dice" label="Dice" type="text"/>
    <column id="times" label="How many times" type="text"/>
    <column id="reading" label="How the dice are read" type="word" choices="- total beat within pool percent higher lower"/>
    <column id="against" label="The number to roll against" type="text"/>
    <column id="down" label="Rows are read by" type="text"/>
    <column id="across" label="Columns are read by" type="text"/>
    <column id="means" label="A number means" type="text"/>
    <column id="passes" label="On a pass" type="text"/>
    <column id="fails" label="On a failure" type="text"/>
    <column id="results" label="Results" type="text"/>
    <column id="modifiers" label="Modifiers" type="text"/>

    <row id="leader-risk" label="Commander casualties" moment="leader-risk" dice="leader" reading="total" down="roll" results="leader-fates"/>

    <!-- House rules -->
    <row id="house-tiring" label="Tiring" needs="fatigue" when="unit.fought"
         moment="turn-end" passes="count weariness +1"/>
    <row id="house-resting" label="Resting" needs="fatigue" when="unit.idle unit.weariness&gt;0"
         moment="turn-end" passes="count weariness -1"/>
    <row id="house-sleep" label="A night’s sleep" needs="fatigue" when="unit.weariness&gt;0"
         moment="night" passes="count weariness -weariness"/>
  </chart>

  <chart id="codes" label="Codes" role="parts" unprinted="yes" source="stand-in">
    <column id="effects" label="Effects" type="text"/>
  </chart>

  <chart id="naturals" label="Natural rolls" role="parts" unprinted="yes" source="stand-in">
    <column id="table" label="Table" type="text"/>
    <column id="shows" label="The dice show" type="text"/>
    <column id="effects" label="Effects" type="text"/>
    <column id="instead" label="Instead of the result" type="flag"/>
  </chart>

  <chart id="counts" label="Counts" role="parts" unprinted="yes" source="stand-in">
    <row id="weariness" label="Weariness" needs="fatigue"/>
  </chart>

  <chart id="marks" label="Marks" role="parts" unprinted="yes" source="stand-in"/>
</rules>
