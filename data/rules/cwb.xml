<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/chart-files.md describes this file. Distances are hexes. -->
<rules format="3" id="cwb" measure="hexes" name="Civil War Brigade Series"
       credit="The Civil War Brigade series is by Dean Essig, published by The Gamers. These are its series rules, version 3.2 (1998).">

  <!-- Switches for fieldworks -->
  <switch id="breastworks" label="Breastworks" cite="Civil War Brigade Series Rules, version 3.2, p. 27" default="on"
          help="From 1863, infantry in line can build breastworks away from the enemy."/>
  <switch id="trenches" label="Trenches" cite="Civil War Brigade Series Rules, version 3.2, p. 27" default="on"
          help="After 1 May 1864, twelve hours of digging turn breastworks into a trench."/>
  <switch id="breastwork-initiative" label="Initiative for breastworks" cite="Civil War Brigade Series Rules, version 3.2, p. 27" default="off"
          help="Before 1864, a leader must gain the initiative before his command can build."/>


  <!-- Switches for command -->
  <switch id="lasting-distortion" label="Lasting distortion" cite="Civil War Brigade Series Rules, version 3.2, 10.0-10.6, optional rule"
          help="After a distorted order, a command takes no other until it rolls a 6, with one try a turn."/>
  <switch id="defensive-orders" label="Defensive orders" cite="Civil War Brigade Series Rules, version 3.2, pp. 26-27"
          help="A command on orders to defend checks like one that attacks, and makes an emergency retreat if it fails."/>

  <switch id="break-point" label="Army break point (house rule)" default="off"
          help="Adjutant’s own, and in no book. A side that has lost heavily passes its break point, and all its units check morale the worse for it."/>
  <switch id="fatigue" label="Fatigue (house rule)" default="off"
          help="Adjutant’s own, and in no book. A unit tires with each turn of fighting, which tells on its morale, and recovers with rest."/>
  <switch id="wounded-return" label="Wounded who return (house rule)" default="off"
          help="Adjutant’s own, and in no book. At night each unit rolls for its losses, and some come back to the ranks."/>


  <!-- Switches for fire -->


  <chart id="scales" label="Scales" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 4.0">
    <row id="hex" label="200 yards to a hex"/>
  </chart>

  <chart id="clock" label="Clock" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 4.0">
    <column id="value" label="Value" type="integer" min="1" max="720"/>
    <row id="turn" label="Minutes in a turn by day" value="30"/>
    <row id="night-turn" label="Minutes in a turn at night" value="60"/>
  </chart>

  <chart id="first-side" label="Side that goes first" role="fixed" help="Unless the game says otherwise (CWB 1.4).">
    <row id="confederate" label="Confederate" also="Confederacy, Confed, CS, CSA, South, Southern, Rebel, Reb, Grey, Gray, Confederate Army, Army of Northern Virginia, Army of Tennessee"/>
  </chart>

  <chart id="daylight" label="Daylight" unprinted="yes" role="fixed" source="stand-in"
         help="Each game prints its own night turns. These hours serve a new game that does not say.">
    <column id="value" label="Hour" type="integer" min="0" max="23"/>
    <row id="dawn" label="Day breaks" value="5"/>
    <row id="dusk" label="Night falls" value="20"/>
  </chart>

  <chart id="phases" label="Sequence of play" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 8.1">
    <column id="side" label="Phasing side" type="word" choices="first second"/>
    <column id="kind" label="Kind" type="word" choices="command movement fire rally"/>
    <row id="first-command" label="{side}: command" side="first" kind="command"
         help="Issue orders, then check attacks for stoppage, try for initiative, roll off delays and accept new orders."/>
    <row id="first-movement" label="{side}: movement" side="first" kind="movement"
         help="Mark units for straggler recovery, move and fight close combats, then resupply."/>
    <row id="first-fire" label="{side}: fire" side="first" kind="fire"
         help="The other side fires first, and then the phasing side with what it has left."/>
    <row id="first-rally" label="{side}: rally" side="first" kind="rally" help="Recover stragglers, then rally."/>
    <row id="second-command" label="{side}: command" side="second" kind="command"/>
    <row id="second-movement" label="{side}: movement" side="second" kind="movement"/>
    <row id="second-fire" label="{side}: fire" side="second" kind="fire"/>
    <row id="second-rally" label="{side}: rally" side="second" kind="rally"/>
  </chart>

  <chart id="arms" label="Arms" role="fixed" source="stand-in"
         help="What a point stands for, and what a unit has when its roster does not say.">
    <column id="men" label="Men to a point" type="integer" min="1" max="1000"/>
    <column id="grade" label="Morale rating" type="word" choices="-" rows-of="grades"/>
    <column id="weapon" label="Weapon" type="word" choices="-" rows-of="small-arms guns"/>
    <column id="formation" label="Formation" type="word" choices="-" rows-of="formations"/>
    <column id="rating" label="Leader’s rating" type="integer" choices="-" min="0" max="4"/>
    <row id="infantry" label="Infantry" also="inf, foot, infantry regiment, sharpshooters, infantry brigade" grade="C" weapon="rifled-musket" formation="line" rating="-">
      <cell column="men" value="100" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 4.0"/>
    </row>
    <row id="cavalry" label="Cavalry" also="cav, horse, mounted, mounted infantry, dismounted cavalry" grade="C" weapon="carbine" formation="line" rating="-">
      <cell column="men" value="100" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 4.0"/>
    </row>
    <row id="artillery" label="Artillery" also="art, arty, battery, bty, guns, horse artillery, light artillery, heavy artillery" men="60" weapon="napoleon" formation="unlimbered" rating="-">
      <cell column="grade" value="C" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 24.0"/>
    </row>
    <row id="leader" label="Leader" also="ldr, commander, general, officer, HQ" men="1" grade="-" weapon="-" formation="-" rating="1"/>
    <row id="train" label="Train" also="wagon, supply, ammunition train, ammo train" men="10" grade="C" weapon="-" formation="-" rating="-"/>
  </chart>

  <chart id="points" label="Points" unprinted="yes" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 4.0">
    <column id="value" label="Value" type="integer" min="1" max="99"/>
    <row id="guns" label="Guns to a gun point" value="3"/>
  </chart>

  <chart id="grades" label="Morale ratings" source="stand-in"
         help="Each game prints its brigades’ wreck limits. The share here serves when the roster gives none.">
    <column id="wreck" label="Share of full strength that wrecks" type="number" min="0" max="1"/>
    <column id="morale" label="Starting row of the morale table" type="integer" min="1" max="15" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 37"/>
    <column id="stragglers" label="Column of the straggler table" type="word" choices="A B C D E" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 36"/>
    <row id="A" label="A" also="elite, crack" wreck="0.63" morale="2" stragglers="A"/>
    <row id="B" label="B" also="veteran, vet, seasoned" wreck="0.5" morale="4" stragglers="B"/>
    <row id="C" label="C" also="trained, regular, average" wreck="0.42" morale="6" stragglers="C"/>
    <row id="D" label="D" also="green, poor" wreck="0.37" morale="8" stragglers="D"/>
    <row id="E" label="E" also="raw, militia" wreck="0.37" morale="10" stragglers="E"/>
  </chart>

  <chart id="wrecking" label="Wrecked divisions" unprinted="yes" role="fixed" source="stand-in"
         help="Each game prints its divisions’ limits. This serves when none is set, and is rounded up.">
    <column id="value" label="Value" type="number" min="0" max="1"/>
    <row id="division" label="Share of its brigades that wrecks a division" value="1/2"/>
  </chart>

  <chart id="levels" label="Fire levels" role="fixed" source="stand-in"
         help="By the strength points that a brigade has in the ranks. Each game’s loss chart has its own, and a unit can be given them.">
    <column id="worth" label="Worth, in C levels" type="integer" min="1" max="99" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 6.5"/>
    <row id="c" label="C" to="3" worth="1"/>
    <row id="b" label="B" to="6" worth="2"/>
    <row id="a" label="A" to="11" worth="4"/>
    <row id="ab" label="AB" to="16" worth="6"/>
    <row id="aa" label="AA" to="21" worth="8"/>
    <row id="aab" label="AAB" to="26" worth="10"/>
    <row id="aaa" label="AAA" worth="12"/>
  </chart>

  <chart id="states" label="Morale states" role="fixed">
    <row id="blood-lust" label="Blood lust" also="BL, bloodlust"/>
    <row id="good" label="Normal" also="good order, steady"/>
    <row id="shaken" label="Shaken" also="Sh"/>
    <row id="disorganized" label="Disorganized" also="DG, disorganised, disordered"/>
    <row id="routed" label="Routed" also="rout, routing"/>
  </chart>

  <chart id="formations" label="Formations" unprinted="yes" role="fixed" source="stand-in">
    <column id="infantry" label="Infantry" type="flag"/>
    <column id="cavalry" label="Cavalry" type="flag"/>
    <column id="artillery" label="Artillery" type="flag"/>
    <row id="line" label="Line" also="dismounted, battle line" infantry="yes" cavalry="yes" artillery="no"/>
    <row id="column" label="Column" also="road column, march column" infantry="yes" cavalry="no" artillery="no"/>
    <row id="mounted" label="Mounted" also="mount" infantry="no" cavalry="yes" artillery="no"/>
    <row id="unlimbered" label="Unlimbered" infantry="no" cavalry="no" artillery="yes"/>
    <row id="limbered" label="Limbered" infantry="no" cavalry="no" artillery="yes"/>
  </chart>

  <chart id="cover" label="Cover" role="choice" source="sourced" cite="Dave Powell’s breastwork and trench rules for the Civil War Brigade series, 4">
    <column id="faces-front" label="Faces the front" type="flag"/>
    <row id="open" label="Open" also="woods, fence" owner="target" rare="yes" faces-front="no"/>
    <row id="sunken-road" label="Sunken road" owner="target" faces-front="yes" source="stand-in" cite="A ruling"/>
    <row id="breastworks" label="Breastworks" owner="target" faces-front="yes"/>
    <row id="trench" label="Trench" also="trenches" owner="target" faces-front="yes"/>
  </chart>

  <chart id="situations" label="Situation words" role="words">
    <!-- Words for fire -->
    <row id="flank" label="Flank" owner="target"/>
    <row id="rear" label="Rear" owner="target" rare="yes"/>
    <row id="uphill" label="Firing uphill" owner="actor"/>
    <row id="with-guns" label="Stacked with guns" owner="target" rare="yes"/>


    <!-- Words for movement -->


    <!-- Words for command -->


  </chart>

  <chart id="dice" label="Dice" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, pp. 32-37">
    <column id="value" label="Dice" type="dice"/>
    <!-- Dice for fire -->
    <row id="fire" label="Fire" value="2d6"/>
    <row id="rounding" label="Rounding a half" value="1d6"/>
    <row id="leader" label="Leader loss" value="2d6"/>
    <row id="stragglers" label="Stragglers" value="1d6"/>
    <row id="morale" label="Morale" value="d66"/>
    <row id="gun-loss" label="Gun loss" value="1d6"/>
    <row id="rally" label="Rally" value="1d6"/>
    <row id="odds" label="Close combat odds" value="1d6"/>


    <!-- Dice for movement -->
    <row id="recovery" label="Straggler recovery" value="1d6"/>


    <!-- Dice for command -->
    <row id="acceptance" label="Acceptance of an order" value="2d6"/>
    <row id="delay" label="Delay" value="1d6"/>
    <row id="initiative" label="Initiative" value="2d6"/>
    <row id="stoppage" label="Attack stoppage" value="2d6"/>


  </chart>

  <!-- Weapons -->

  <chart id="small-arms-bands" label="Small-arms ranges" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 35">
    <column id="low" label="May fire when low on ammunition" type="flag"/>
    <row id="near" label="1 hex" low="yes"/>
    <row id="far" label="2 hexes" low="no"/>
  </chart>

  <chart id="small-arms" label="Small arms" unprinted="yes" bands="small-arms-bands" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 35">
    <column id="near" label="1 hex" type="distance"/>
    <column id="far" label="2 hexes" type="distance"/>
    <column id="plus" label="Fires as a plus weapon" type="flag"/>
    <row id="rifled-musket" label="Rifled musket" also="rifle, rifle musket, rifled, RM, Springfield, Enfield, Lorenz, mixed, mixed muskets, mixed arms, sharpshooter, muzzle-carbine, muzzle-loading carbine, musketoon, shotgun" near="1" far="2" plus="no"/>
    <row id="smoothbore" label="Smoothbore" also="smoothbore musket, musket, SB, SM, buck and ball" near="1" far="2" plus="no"/>
    <row id="carbine" label="Breech-loader" also="breech-loading carbine, breech-loading rifle, BL carbine, BLC, Sharps, Sharps carbine, Sharps rifle, Burnside, plus" near="1" far="2" plus="yes"/>
    <row id="repeater" label="Repeater" also="repeating rifle, repeating carbine, Spencer, Henry" near="1" far="2" plus="yes"/>
  </chart>

  <chart id="gun-bands" label="Artillery ranges" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 35">
    <column id="troops" label="Effect on infantry and cavalry" type="number" min="0" max="1"/>
    <row id="adjacent" label="1 hex" troops="1"/>
    <row id="short" label="2–3 hexes" troops="1"/>
    <row id="medium" label="4–6 hexes" troops="0.5"/>
    <row id="long" label="7–8 hexes" troops="0.5"/>
    <row id="extreme" label="9–10 hexes" troops="0.5"/>
  </chart>

  <chart id="gun-classes" label="Artillery" unprinted="yes" bands="gun-bands" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 35">
    <column id="adjacent" label="1 hex" type="distance"/>
    <column id="short" label="2–3 hexes" type="distance"/>
    <column id="medium" label="4–6 hexes" type="distance"/>
    <column id="long" label="7–8 hexes" type="distance"/>
    <column id="extreme" label="9–10 hexes" type="distance"/>
    <row id="artillery" label="Artillery" adjacent="1" short="3" medium="6" long="8" extreme="10"/>
  </chart>

  <chart id="guns" label="Guns" unprinted="yes" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 35" help="Every kind of gun fires alike.">
    <column id="class" label="Fires as" type="word" rows-of="gun-classes"/>
    <row id="napoleon" label="Napoleon" also="12-pdr Napoleon, Napoleon 12-pdr, 12-pdr, light 12-pdr, 12-pdr smoothbore, 12-pdr gun, nap" class="artillery"/>
    <row id="6-pdr" label="6-pdr gun" also="6-pdr smoothbore, 6-pdr field gun, 6-pdr howitzer" class="artillery"/>
    <row id="howitzer" label="12-pdr howitzer" also="12-pdr how, field howitzer" class="artillery"/>
    <row id="24-pdr-howitzer" label="24-pdr howitzer" also="24-pdr, 24-pdr how" class="artillery"/>
    <row id="3-inch" label="3-inch rifle" also="3-inch Ordnance, 3-inch Ordnance rifle, Ordnance, Ordnance rifle, Rodman" class="artillery"/>
    <row id="10-pdr-parrott" label="10-pdr Parrott" also="10-pdr, Parrott, Parrot, 10-pdr Parrot, 10-pdr rifle, 10-pdr Parrott rifle, Parrott rifle" class="artillery"/>
    <row id="20-pdr-parrott" label="20-pdr Parrott" also="20-pdr, 20-pdr Parrot, 20-pdr rifle, 20-pdr Parrott rifle" class="artillery"/>
    <row id="4-5-inch" label="4.5-inch rifle" also="4.5-inch siege rifle, siege rifle, 30-pdr, 30-pdr Parrott, 30-pdr Parrot" class="artillery"/>
    <row id="whitworth" label="Whitworth" also="12-pdr Whitworth, Whitworth rifle" class="artillery"/>
    <row id="james" label="James rifle" also="14-pdr James, 14-pdr, 14-pdr rifle, 14-pdr James rifle" class="artillery"/>
  </chart>

  <!-- Fire, morale and close combat -->

  <chart id="hex" label="Stacking and extended lines" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 12.1, 12.3, 17.1">
    <column id="value" label="Value" type="integer" min="1" max="99"/>
    <row id="holds" label="Fire levels that a hex holds, counted in C levels" value="12"/>
    <row id="holds-guns" label="Gun points that a hex holds" value="10"/>
    <row id="fires" label="Fire levels that may fire from a hex, counted in C levels" value="4"/>
    <row id="fires-guns" label="Gun points that may fire from a hex" value="5"/>
    <row id="extends" label="Extra hexes that a line may extend into" value="2"/>
  </chart>

  <chart id="small-arms-points" label="Small-arms fire points" role="fixed" per="small-arms-bands" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 35">
    <column id="close" label="Close combat" type="number" min="0" max="99"/>
    <column id="near" label="1 hex" type="number" min="0" max="99"/>
    <column id="far" label="2 hexes" type="number" min="0" max="99"/>
    <row id="a" label="Level A" close="8" near="4" far="2"/>
    <row id="b" label="Level B" close="4" near="2" far="1"/>
    <row id="c" label="Level C" close="2" near="1" far="0.5"/>
    <row id="a-plus" label="Level A, plus weapons" close="12" near="6" far="2"/>
    <row id="b-plus" label="Level B, plus weapons" close="6" near="3" far="1"/>
    <row id="c-plus" label="Level C, plus weapons" close="3" near="2" far="0.5"/>
  </chart>

  <chart id="gun-points" label="Artillery fire points" per="gun-bands" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 35"
         help="By the gun points firing at one range, which are pooled in fives.">
    <column id="close" label="Close combat" type="number" min="0" max="99"/>
    <column id="adjacent" label="1 hex" type="number" min="0" max="99"/>
    <column id="short" label="2–3 hexes" type="number" min="0" max="99"/>
    <column id="medium" label="4–6 hexes" type="number" min="0" max="99"/>
    <column id="long" label="7–8 hexes" type="number" min="0" max="99"/>
    <column id="extreme" label="9–10 hexes" type="number" min="0" max="99"/>
    <row id="r1" to="1" close="2" adjacent="1" short="1" medium="0.5" long="0" extreme="0"/>
    <row id="r2" to="2" close="4" adjacent="2" short="1" medium="0.5" long="0.5" extreme="0"/>
    <row id="r3" to="3" close="6" adjacent="3" short="2" medium="0.5" long="0.5" extreme="0"/>
    <row id="r4" to="4" close="8" adjacent="4" short="2" medium="1" long="0.5" extreme="0.5"/>
    <row id="r5" close="10" adjacent="5" short="3" medium="1" long="0.5" extreme="0.5"/>
  </chart>

  <chart id="fire" label="Fire" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 35">
    <column id="value" label="Value" type="integer" min="1" max="99"/>
    <row id="disorganized" label="Disorganized" type="number" min="0" max="1" value="0.5"/>
    <row id="unsupplied" label="Guns without ammunition" type="number" min="0" max="1" value="0.5"/>
    <row id="pool" label="Gun points pooled for one reading" value="5"/>
    <row id="ammunition" label="Gun points served by a point of ammunition" value="5"/>
    <row id="runs-low" label="Small arms run low on a natural roll of at least" value="11"/>
    <row id="rounds-up" label="A half rounds up on a roll of at least" value="4"/>
    <row id="heavy" label="Least result for the heavy straggler table" type="number" min="0" max="99" value="1.5"/>
    <row id="night" label="Visibility at night" type="distance">
      <cell column="value" value="1" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 29.0"/>
    </row>
    <row id="zone" label="Fire from this near puts guns in a zone of control" type="distance">
      <cell column="value" value="1" source="stand-in" cite="A ruling"/>
    </row>
  </chart>

  <chart id="fire-shifts" label="Fire column shifts" role="modifiers" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 35"
         help="Each line counts once. Terrain protects only if all the fire crosses it, and woods give no shift.">
    <column id="value" label="Columns" type="integer"/>
    <row id="uphill" label="Firing uphill" when="unit.uphill" value="-1"/>
    <row id="trench" label="Target in a sunken road or trench" when="enemy.sunken-road|trench" value="-1"/>
    <row id="night" label="Night" when="unit.night" value="-2"/>
    <row id="low" label="A firer is low on ammunition" when="unit.low" value="-1"/>
    <row id="exposed" label="Target flanked, in column, limbered, disorganized or routed" when="enemy.flank|rear|column|limbered|disorganized|routed" value="2"/>
    <row id="mounted" label="Target mounted" when="enemy.mounted" value="3"/>
    <row id="turned" label="Defending against a flank or rear attack" when="unit.defending unit.flank|rear" value="-3"/>
  </chart>

  <chart id="fire-modifiers" label="Fire roll modifiers" role="modifiers" source="sourced" cite="Dave Powell’s breastwork and trench rules for the Civil War Brigade series, 4">
    <column id="value" label="Die roll modifier" type="integer"/>
    <row id="breastworks" label="Target behind breastworks" when="enemy.breastworks" value="-1"/>
  </chart>

  <chart id="fire-results" label="Fire table" down="Roll" across="Fire points" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 35"
         help="The roll against whole fire points. A dash is no effect, m a morale check, and m-1 and m-2 easier checks. A number is that many casualties, a straggler check and a morale check.">
    <column id="fp0" to="0" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <column id="fp1" to="1" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <column id="fp2" to="2" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <column id="fp3" to="4" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <column id="fp5" to="6" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <column id="fp7" to="8" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <column id="fp9" to="11" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <column id="fp12" to="14" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <column id="fp15" to="17" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <column id="fp18" to="20" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <column id="fp21" type="number" choices="- m m-1 m-2" min="0" max="99"/>
    <row id="r2" to="2" fp0="-" fp1="-" fp2="-" fp3="m-1" fp5="0.5" fp7="0.5" fp9="1" fp12="1" fp15="1" fp18="1" fp21="1.5"/>
    <row id="r3" to="3" fp0="-" fp1="-" fp2="m-2" fp3="m-1" fp5="0.5" fp7="1" fp9="1" fp12="1" fp15="1" fp18="1.5" fp21="1.5"/>
    <row id="r4" to="4" fp0="-" fp1="-" fp2="m-2" fp3="0.5" fp5="0.5" fp7="1" fp9="1" fp12="1" fp15="1.5" fp18="1.5" fp21="1.5"/>
    <row id="r5" to="5" fp0="-" fp1="-" fp2="m-1" fp3="0.5" fp5="1" fp7="1" fp9="1" fp12="1.5" fp15="1.5" fp18="1.5" fp21="2"/>
    <row id="r6" to="6" fp0="-" fp1="m-2" fp2="m" fp3="0.5" fp5="1" fp7="1" fp9="1.5" fp12="1.5" fp15="1.5" fp18="2" fp21="2"/>
    <row id="r7" to="7" fp0="m-2" fp1="m-1" fp2="0.5" fp3="1" fp5="1" fp7="1.5" fp9="1.5" fp12="1.5" fp15="2" fp18="2" fp21="2.5"/>
    <row id="r8" to="8" fp0="m-1" fp1="m" fp2="1" fp3="1" fp5="1.5" fp7="1.5" fp9="1.5" fp12="2" fp15="2" fp18="2.5" fp21="2.5"/>
    <row id="r9" to="9" fp0="m" fp1="0.5" fp2="1" fp3="1" fp5="1.5" fp7="1.5" fp9="2" fp12="2" fp15="2.5" fp18="2.5" fp21="3"/>
    <row id="r10" to="10" fp0="0.5" fp1="1" fp2="1" fp3="1.5" fp5="1.5" fp7="2" fp9="2" fp12="2.5" fp15="2.5" fp18="3" fp21="3.5"/>
    <row id="r11" to="11" fp0="0.5" fp1="1" fp2="1" fp3="1.5" fp5="2" fp7="2" fp9="2.5" fp12="2.5" fp15="3" fp18="3.5" fp21="3.5"/>
    <row id="r12" fp0="0.5" fp1="1" fp2="1.5" fp3="2" fp5="2" fp7="2.5" fp9="2.5" fp12="3" fp15="3.5" fp18="3.5" fp21="4"/>
  </chart>

  <chart id="leader-fates" label="Leaders’ fates" role="fixed">
    <row id="unhurt" label="Unhurt"/>
    <row id="wounded" label="Wounded"/>
    <row id="killed" label="Killed"/>
  </chart>

  <chart id="leader-loss" label="Leader loss" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 25.4"
         help="Each leader in a hex rolls when it takes a casualty.">
    <column id="value" label="Fate" type="word" rows-of="leader-fates"/>
    <row id="low" to="2" value="killed"/>
    <row id="middle" to="10" value="unhurt"/>
    <row id="high" value="wounded"/>
  </chart>

  <chart id="stragglers-light" label="Stragglers, for a result of 0.5 to 1" down="Modified roll" across="Morale rating" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 36"
         help="Strength points that straggle, by the modified roll and the morale rating.">
    <column id="A" label="A" type="integer" min="0" max="99"/>
    <column id="B" label="B" type="integer" min="0" max="99"/>
    <column id="C" label="C" type="integer" min="0" max="99"/>
    <column id="D" label="D" type="integer" min="0" max="99"/>
    <column id="E" label="E" type="integer" min="0" max="99"/>
    <row id="r1" to="1" A="0" B="0" C="0" D="1" E="1"/>
    <row id="r2" to="2" A="0" B="0" C="0" D="1" E="1"/>
    <row id="r3" to="3" A="0" B="0" C="1" D="1" E="1"/>
    <row id="r4" to="4" A="0" B="1" C="1" D="1" E="2"/>
    <row id="r5" to="5" A="0" B="1" C="1" D="1" E="2"/>
    <row id="r6" to="6" A="1" B="1" C="1" D="2" E="2"/>
    <row id="r7" to="7" A="1" B="1" C="2" D="2" E="3"/>
    <row id="r8" A="1" B="2" C="2" D="2" E="3"/>
  </chart>

  <chart id="stragglers-heavy" label="Stragglers, for a result of 1.5 or more" down="Modified roll" across="Morale rating" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 36"
         help="Strength points that straggle, by the modified roll and the morale rating.">
    <column id="A" label="A" type="integer" min="0" max="99"/>
    <column id="B" label="B" type="integer" min="0" max="99"/>
    <column id="C" label="C" type="integer" min="0" max="99"/>
    <column id="D" label="D" type="integer" min="0" max="99"/>
    <column id="E" label="E" type="integer" min="0" max="99"/>
    <row id="r1" to="1" A="0" B="1" C="1" D="1" E="2"/>
    <row id="r2" to="2" A="0" B="1" C="1" D="2" E="2"/>
    <row id="r3" to="3" A="0" B="1" C="1" D="2" E="2"/>
    <row id="r4" to="4" A="1" B="1" C="2" D="3" E="3"/>
    <row id="r5" to="5" A="1" B="2" C="2" D="3" E="3"/>
    <row id="r6" to="6" A="1" B="2" C="3" D="3" E="3"/>
    <row id="r7" to="7" A="2" B="3" C="3" D="4" E="4"/>
    <row id="r8" A="2" B="3" C="3" D="4" E="4"/>
  </chart>

  <chart id="straggler-modifiers" label="Straggler modifiers" role="modifiers" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 36">
    <column id="value" label="Die roll modifier" type="integer"/>
    <row id="unsteady" label="Disorganized, mounted or flanked" when="unit.disorganized|mounted|flank|rear" value="1"/>
    <row id="broken" label="Routed, wrecked or at night" when="unit.routed|wrecked|night" value="2"/>
  </chart>

  <chart id="morale-table" label="Morale table" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 37"
         help="The highest roll, read as tens and units, that gives each result. A dash is a result that the row lacks, and DG is disorganized.">
    <column id="blood-lust" label="Blood lust" type="integer" choices="-" min="11" max="66"/>
    <column id="none" label="No effect" type="integer" choices="-" min="11" max="66"/>
    <column id="shaken" label="Shaken" type="integer" choices="-" min="11" max="66"/>
    <column id="shaken-back" label="Shaken, back 1" type="integer" choices="-" min="11" max="66"/>
    <column id="disorganized" label="DG, back 1" type="integer" choices="-" min="11" max="66"/>
    <column id="disorganized-back" label="DG, back 2" type="integer" choices="-" min="11" max="66"/>
    <column id="rout" label="Rout" type="integer" choices="-" min="11" max="66"/>
    <row id="r1" label="Row 1" blood-lust="16" none="54" shaken="62" shaken-back="64" disorganized="65" disorganized-back="66" rout="-"/>
    <row id="r2" label="Row 2" blood-lust="15" none="53" shaken="62" shaken-back="64" disorganized="65" disorganized-back="66" rout="-"/>
    <row id="r3" label="Row 3" blood-lust="14" none="53" shaken="62" shaken-back="64" disorganized="65" disorganized-back="66" rout="-"/>
    <row id="r4" label="Row 4" blood-lust="13" none="46" shaken="55" shaken-back="62" disorganized="64" disorganized-back="65" rout="66"/>
    <row id="r5" label="Row 5" blood-lust="12" none="45" shaken="55" shaken-back="62" disorganized="64" disorganized-back="65" rout="66"/>
    <row id="r6" label="Row 6" blood-lust="12" none="42" shaken="53" shaken-back="61" disorganized="63" disorganized-back="65" rout="66"/>
    <row id="r7" label="Row 7" blood-lust="11" none="33" shaken="45" shaken-back="55" disorganized="62" disorganized-back="64" rout="66"/>
    <row id="r8" label="Row 8" blood-lust="11" none="26" shaken="44" shaken-back="55" disorganized="62" disorganized-back="64" rout="66"/>
    <row id="r9" label="Row 9" blood-lust="11" none="25" shaken="43" shaken-back="54" disorganized="62" disorganized-back="64" rout="66"/>
    <row id="r10" label="Row 10" blood-lust="-" none="21" shaken="36" shaken-back="52" disorganized="56" disorganized-back="63" rout="66"/>
    <row id="r11" label="Row 11" blood-lust="-" none="14" shaken="34" shaken-back="51" disorganized="56" disorganized-back="63" rout="66"/>
    <row id="r12" label="Row 12" blood-lust="-" none="13" shaken="33" shaken-back="46" disorganized="55" disorganized-back="63" rout="66"/>
    <row id="r13" label="Row 13" blood-lust="-" none="-" shaken="31" shaken-back="44" disorganized="54" disorganized-back="62" rout="66"/>
    <row id="r14" label="Row 14" blood-lust="-" none="-" shaken="24" shaken-back="42" disorganized="52" disorganized-back="61" rout="66"/>
    <row id="r15" label="Row 15" blood-lust="-" none="-" shaken="22" shaken-back="36" disorganized="46" disorganized-back="56" rout="66"/>
  </chart>

  <chart id="morale-results" label="Morale results" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 37">
    <column id="state" label="State" type="word" rows-of="states"/>
    <column id="back" label="Hexes of retreat" type="integer" min="0" max="20"/>
    <column id="optional" label="Optional in cover or with guns" type="flag"/>
    <column id="stragglers" label="Stragglers" type="integer" min="0" max="99"/>
    <row id="blood-lust" label="Blood lust" state="blood-lust" back="0" optional="no" stragglers="0"/>
    <row id="none" label="No effect" state="good" back="0" optional="no" stragglers="0"/>
    <row id="shaken" label="Shaken" state="shaken" back="0" optional="no" stragglers="0"/>
    <row id="shaken-back" label="Shaken, back 1" state="shaken" back="1" optional="yes" stragglers="0"/>
    <row id="disorganized" label="Disorganized, back 1" state="disorganized" back="1" optional="yes" stragglers="0"/>
    <row id="disorganized-back" label="Disorganized, back 2" state="disorganized" back="2" optional="no" stragglers="1"/>
    <row id="rout" label="Rout" state="routed" back="2" optional="no" stragglers="3"/>
  </chart>

  <chart id="morale-shifts" label="Morale row shifts" role="modifiers" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 37"
         help="A plus moves up the table, towards row 1, and is better. Each line counts once, by the top unit of the stack.">
    <column id="value" label="Rows up" type="integer"/>
    <row id="trench" label="In a sunken road or trench" when="unit.sunken-road|trench" value="3"/>
    <row id="breastworks" label="Behind breastworks" when="unit.breastworks" value="1" cite="Dave Powell’s breastwork and trench rules for the Civil War Brigade series, 4"/>
    <row id="guns" label="Stacked with unlimbered guns" when="unit.with-guns unit.line" value="1" cite="Civil War Brigade Series Rules, version 3.2, 24.2b"/>
    <row id="m-1" label="Fire result m-1" when="unit.m-1" value="1"/>
    <row id="m-2" label="Fire result m-2" when="unit.m-2" value="2"/>
    <row id="low" label="Low on ammunition" when="unit.low" value="-1"/>
    <row id="shaken" label="Shaken" when="unit.shaken" value="-1"/>
    <row id="disorganized" label="Disorganized" when="unit.disorganized" value="-3"/>
    <row id="routed" label="Routed" when="unit.routed" value="-6"/>
    <row id="night" label="Night" when="unit.night" value="-3"/>
    <row id="wrecked" label="Wrecked brigade" when="unit.wrecked !unit.division-wrecked" value="-4"/>
    <row id="division" label="Wrecked brigade of a wrecked division" when="unit.wrecked unit.division-wrecked" value="-6"/>
    <row id="defending" label="Defending in close combat" when="unit.defending" value="-4"/>
    <row id="attacking" label="Attacking in close combat" when="unit.attacking" value="-6"/>
    <row id="exposed" label="Flanked, in column or limbered" when="unit.flank|rear|column|limbered" value="-6"/>
    <row id="past-breaking" label="Its army is past its break point" needs="break-point" when="unit.past-breaking" value="-2" source="stand-in" cite="A house rule"/>
    <row id="weary" label="Weary" needs="fatigue" when="unit.weariness&gt;=3" value="-1" source="stand-in" cite="A house rule"/>
    <row id="worn-out" label="Worn out as well" needs="fatigue" when="unit.weariness&gt;=6" value="-1" source="stand-in" cite="A house rule"/>
  </chart>

  <chart id="standing-fast" label="Retreats that may be ignored" role="modifiers" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 37">
    <column id="value" label="May be ignored" type="flag"/>
    <row id="trench" label="May stand in a sunken road or trench" when="unit.sunken-road|trench" value="yes"/>
    <row id="breastworks" label="May stand behind breastworks" when="unit.breastworks" value="yes" cite="Dave Powell’s breastwork and trench rules for the Civil War Brigade series, 4"/>
    <row id="guns" label="May stand by unlimbered guns" when="unit.with-guns" value="yes"/>
  </chart>

  <chart id="morale" label="Morale and rally" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 37, 24.5">
    <column id="value" label="Value" type="integer" min="0" max="99"/>
    <row id="guns" label="Artillery checks as morale" type="word" rows-of="grades" value="C"/>
    <row id="leader" label="Leader’s rating that gives no shift" value="1"/>
    <row id="blood-lust" label="Blood lust lasts on a roll of up to" value="43"/>
    <row id="rally" label="A rout ends on a modified roll of up to" value="2"/>
    <row id="flight" label="Hexes from the enemy that a routed stack flees to" value="6"/>
  </chart>

  <chart id="gun-loss" label="Gun loss" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 36"
         help="Rolled when guns limber in an enemy zone of control or in close combat.">
    <column id="value" label="Gun points lost" type="integer" min="0" max="99"/>
    <row id="none" to="2" value="0"/>
    <row id="one" to="4" value="1"/>
    <row id="two" to="5" value="2"/>
    <row id="three" value="3"/>
  </chart>

  <chart id="close-combat" label="Close combat" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 33">
    <column id="value" label="Value" type="integer" min="1" max="20"/>
    <row id="guns" label="Odds strength of artillery" value="1"/>
    <row id="most" label="Most odds strength in a stack" value="6"/>
    <row id="again" label="The attacker wins a second roll on at least" value="4"/>
    <row id="attacker" label="Hexes that a beaten attacker retreats" value="1"/>
    <row id="defender" label="Hexes that a beaten defender retreats" value="2"/>
    <row id="routed" label="Stragglers of a routed defender" value="3"/>
  </chart>

  <chart id="odds-strengths" label="Odds strengths" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 33">
    <column id="value" label="Odds strength" type="integer" min="1" max="20"/>
    <row id="c" label="Level C" value="1"/>
    <row id="b" label="Level B" value="2"/>
    <row id="a" label="Level A" value="4"/>
    <row id="ab" label="Level AB" value="5"/>
    <row id="aa" label="Level AA" value="6"/>
    <row id="aab" label="Level AAB" value="6"/>
    <row id="aaa" label="Level AAA" value="6"/>
  </chart>

  <chart id="odds-factors" label="Odds strength multipliers" role="modifiers" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 33">
    <column id="value" label="Multiplier" type="number" min="1" max="10"/>
    <row id="trench" label="Defending a sunken road or trench" when="unit.defending unit.sunken-road|trench" value="2"/>
  </chart>

  <chart id="odds-modifiers" label="Odds table modifiers" role="modifiers" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 33">
    <column id="value" label="Die roll modifier" type="integer"/>
    <row id="defender" label="Defender wrecked" when="enemy.wrecked !enemy.division-wrecked" value="1"/>
    <row id="division" label="Defender wrecked, of a wrecked division" when="enemy.wrecked enemy.division-wrecked" value="2"/>
    <row id="attacker" label="Attacker wrecked" when="unit.wrecked" value="-2"/>
  </chart>

  <chart id="odds-table" label="Odds table" down="Roll" across="Odds" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 33"
         help="The roll against the odds, rounded down. D is a win for the defender, A for the attacker, and “again” a second roll.">
    <column id="under" label="1:2 or less" to="0" type="word" choices="D A again"/>
    <column id="even" label="1:1" to="1" type="word" choices="D A again"/>
    <column id="double" label="2:1" to="2" type="word" choices="D A again"/>
    <column id="treble" label="3:1" to="3" type="word" choices="D A again"/>
    <column id="more" label="4:1 or more" type="word" choices="D A again"/>
    <row id="r1" to="1" under="D" even="D" double="D" treble="D" more="D"/>
    <row id="r2" to="2" under="D" even="D" double="D" treble="D" more="again"/>
    <row id="r3" to="3" under="D" even="D" double="D" treble="again" more="A"/>
    <row id="r4" to="4" under="D" even="D" double="again" treble="A" more="A"/>
    <row id="r5" to="5" under="D" even="again" double="A" treble="A" more="A"/>
    <row id="r6" under="A" even="A" double="A" treble="A" more="A"/>
  </chart>


  <!-- Movement, recovery, ammunition and fieldworks -->

  <chart id="movement" label="Movement points" role="fixed" source="stand-in"
         help="A unit pays to change formation at the rate of the one that it leaves. Your game’s terrain chart says what each hex costs.">
    <column id="allowance" label="Allowance" type="number" min="1" max="99"/>
    <column id="form" label="To change formation" type="number" min="0" max="99"/>
    <row id="infantry-line" label="Infantry in line" allowance="6" form="1"/>
    <row id="infantry-column" label="Infantry in column" allowance="6" form="1"/>
    <row id="cavalry-line" label="Dismounted cavalry" allowance="6" form="1"/>
    <row id="cavalry-mounted" label="Mounted cavalry" allowance="12" form="2"/>
    <row id="artillery-limbered" label="Limbered artillery" allowance="7" form="3"/>
    <row id="artillery-unlimbered" label="Unlimbered artillery" allowance="7" form="3" help="It must limber before it moves."/>
    <row id="train" label="Wagons" allowance="6" form="0"/>
    <row id="leader" label="Leaders and headquarters" allowance="13" form="0"/>
  </chart>

  <chart id="movement-modifiers" label="Movement modifiers" role="modifiers" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 34">
    <column id="value" label="Share of the allowance" type="number" min="0" max="9"/>
    <row id="disorganized" label="Disorganized" when="unit.disorganized" value="1/2"/>
  </chart>

  <chart id="forced-march" label="Forced march" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 18.0"
         help="For infantry in column that is neither disorganized nor routed.">
    <column id="points" label="Movement points gained" type="integer" min="0" max="99"/>
    <column id="table" label="Straggler table" type="word" choices="light heavy"/>
    <row id="first" label="Forced march" points="2" table="light"/>
    <row id="second" label="Further forced march" points="2" table="heavy"/>
  </chart>

  <chart id="recovery" label="Straggler recovery" down="Modified roll" across="Morale rating" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 36"
         help="The strength points that come back, by the modified roll and the morale rating.">
    <column id="A" label="A" type="integer" min="0" max="9"/>
    <column id="B" label="B" type="integer" min="0" max="9"/>
    <column id="C" label="C" type="integer" min="0" max="9"/>
    <column id="D" label="D" type="integer" min="0" max="9"/>
    <column id="E" label="E" type="integer" min="0" max="9"/>
    <row id="roll-1" to="1" A="0" B="0" C="0" D="0" E="0"/>
    <row id="roll-2" to="2" A="1" B="0" C="0" D="0" E="0"/>
    <row id="roll-3" to="3" A="1" B="1" C="0" D="0" E="0"/>
    <row id="roll-4" to="4" A="1" B="1" C="1" D="0" E="0"/>
    <row id="roll-5" to="5" A="1" B="1" C="1" D="1" E="1"/>
    <row id="roll-6" A="2" B="2" C="1" D="1" E="1"/>
  </chart>

  <chart id="recovery-modifiers" label="Recovery modifiers" role="modifiers" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 36">
    <column id="value" label="Die roll modifier" type="integer"/>
    <row id="night" label="Night" when="unit.night" value="2"/>
  </chart>

  <chart id="rebuilding" label="Eliminated brigades" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 21.0">
    <column id="value" label="Strength points" type="integer" min="1" max="99"/>
    <row id="stragglers" label="Stragglers needed to come back" value="2"/>
  </chart>

  <chart id="field-distances" label="Distances behind the line" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 21.0">
    <column id="value" label="Distance" type="distance"/>
    <row id="recovery" label="Least from the enemy, to recover stragglers" value="4"/>
    <row id="works" label="Least from the enemy, to build or dig" value="4" cite="Civil War Brigade Series Rules, version 3.2, p. 27"/>
    <row id="resupply" label="Most from a wagon or train, to resupply" value="2" cite="Civil War Brigade Series Rules, version 3.2, 28.0"/>
  </chart>

  <chart id="wagons" label="Wagons" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, 28.0">
    <column id="value" label="Supply points" type="integer" min="1" max="99"/>
    <row id="load" label="A full wagon" value="5"/>
    <row id="brigade" label="To resupply a brigade" value="1"/>
  </chart>

  <chart id="artillery-pool" label="Artillery pool" unprinted="yes" role="fixed" source="stand-in"
         help="Each game prints its armies’ pools. This serves an army that is given none.">
    <column id="value" label="Ammunition points" type="integer" min="1" max="9999"/>
    <row id="gun-point" label="For each gun point" value="3"/>
    <row id="least" label="At the least" value="30"/>
  </chart>

  <chart id="works-dates" label="Dates of fieldworks" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 27">
    <column id="year" label="Year" type="integer" min="1" max="9999"/>
    <column id="month" label="Month" type="integer" min="1" max="12"/>
    <column id="day" label="Day" type="integer" min="1" max="31"/>
    <row id="breastworks" label="Breastworks are built from" year="1863" month="1" day="1"/>
    <row id="freely" label="They need no initiative from" year="1864" month="1" day="1"/>
    <row id="trenches" label="Trenches are dug after" year="1864" month="5" day="1"/>
  </chart>

  <chart id="digging" label="Digging" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 27">
    <column id="value" label="Hours" type="integer" min="1" max="99"/>
    <row id="trench" label="To turn breastworks into a trench" value="12"/>
  </chart>


  <!-- Command -->

  <chart id="command-points" label="Command points" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 32"
         help="For each turn, by the army commander’s rating. None carry over.">
    <column id="value" label="Points" type="integer" min="0" max="99"/>
    <row id="poor" to="0" value="8"/>
    <row id="fair" to="2" value="12"/>
    <row id="good" value="16"/>
  </chart>

  <chart id="order-methods" label="Ways to send an order" role="choice" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 32"
         help="An order that names none goes the first way.">
    <column id="cost" label="Command points" type="integer" min="0" max="99"/>
    <column id="acceptance" label="Acceptance" type="integer" min="-9" max="9"/>
    <column id="at-once" label="Delivered at once" type="flag"/>
    <row id="written" label="Written" cost="5" acceptance="0" at-once="no"/>
    <row id="oral" label="Oral, by an aide" cost="3" acceptance="-1" at-once="no"/>
    <row id="in-person" label="In person" cost="3" acceptance="2" at-once="yes"/>
  </chart>

  <chart id="order-types" label="Types of order" role="choice" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 32"
         help="An order that names none is of the first type that will serve.">
    <column id="cost" label="Command points" type="integer" min="0" max="99"/>
    <column id="acceptance" label="Acceptance" type="integer" min="-9" max="9"/>
    <column id="attack" label="May be an attack" type="flag"/>
    <row id="simple" label="Simple" cost="1" acceptance="0" attack="no"/>
    <row id="complex" label="Complex" cost="3" acceptance="-2" attack="yes"/>
  </chart>

  <chart id="command" label="Command" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, pp. 32-33">
    <column id="value" label="Value" type="integer" min="0" max="99"/>
    <row id="ride" label="Leader MP that an order travels in a turn" type="integer" min="1" max="99" value="10"/>
    <row id="corps-radius" label="Radius from corps headquarters to division leader, in MP" value="8"/>
    <row id="division-radius" label="Radius from division leader to brigade, in MP" value="4"/>
    <row id="no-leader" label="Rating of an army headquarters, cavalry brigade or battery" value="2"/>
    <row id="has-orders" label="Columns left when it has an accepted or delayed order" value="1"/>
    <row id="loose-cannon" label="Highest initiative roll that is a loose cannon" value="2"/>
    <row id="leader-lost" label="Original leader lost or promoted" value="1"/>
    <row id="failed-defence" label="Least emergency retreat after a failed defence, in MP">
      <cell column="value" value="12" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, pp. 26-27"/>
    </row>
    <row id="replacement" label="Rating of a replacement leader" type="integer" min="0" max="4">
      <cell column="value" value="0" source="stand-in" cite="Each game prints its own on the counter"/>
    </row>
  </chart>

  <chart id="acceptance-results" label="Results of acceptance" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 32"
         help="What must be rolled, from the next turn on, to end a delay or a lasting distortion.">
    <column id="lowest" label="Ends on a roll from" type="integer" choices="-" min="1" max="99"/>
    <column id="highest" label="Up to" type="integer" choices="-" min="1" max="99"/>
    <row id="A" label="Accepted" lowest="-" highest="-"/>
    <row id="D1" label="Delay 1" lowest="1" highest="2"/>
    <row id="D2" label="Delay 2" lowest="1" highest="1"/>
    <row id="Dt" label="Distorted" lowest="6" highest="6"/>
  </chart>

  <chart id="acceptance" label="Acceptance of orders" down="Roll" across="Acceptance value" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 32"
         help="The roll is down the side, and the acceptance value across the top. A is accepted, D1 and D2 are the delays, and Dt is distorted. By our ruling the first column, printed as −3, takes anything less.">
    <column id="v1" to="-3" type="word" rows-of="acceptance-results"/>
    <column id="v2" to="-1" type="word" rows-of="acceptance-results"/>
    <column id="v3" to="1" type="word" rows-of="acceptance-results"/>
    <column id="v4" to="3" type="word" rows-of="acceptance-results"/>
    <column id="v5" to="5" type="word" rows-of="acceptance-results"/>
    <column id="v6" to="7" type="word" rows-of="acceptance-results"/>
    <column id="v7" type="word" rows-of="acceptance-results"/>
    <row id="r2" to="2" v1="Dt" v2="Dt" v3="Dt" v4="Dt" v5="Dt" v6="Dt" v7="Dt"/>
    <row id="r3" to="3" v1="Dt" v2="Dt" v3="Dt" v4="Dt" v5="D2" v6="D2" v7="D2"/>
    <row id="r4" to="4" v1="D2" v2="D2" v3="D2" v4="D2" v5="D1" v6="A" v7="A"/>
    <row id="r5" to="5" v1="D2" v2="D2" v3="D2" v4="D2" v5="A" v6="A" v7="A"/>
    <row id="r6" to="6" v1="D2" v2="D2" v3="D2" v4="A" v5="D1" v6="D1" v7="A"/>
    <row id="r7" to="7" v1="D2" v2="D1" v3="D1" v4="D1" v5="D1" v6="D1" v7="D1"/>
    <row id="r8" to="8" v1="D1" v2="D1" v3="D1" v4="D1" v5="D2" v6="D1" v7="D1"/>
    <row id="r9" to="9" v1="D2" v2="D2" v3="D1" v4="D1" v5="A" v6="A" v7="A"/>
    <row id="r10" to="10" v1="Dt" v2="D2" v3="D2" v4="D2" v5="D1" v6="A" v7="D1"/>
    <row id="r11" to="11" v1="Dt" v2="Dt" v3="D2" v4="D2" v5="D1" v6="D2" v7="D2"/>
    <row id="r12" v1="Dt" v2="Dt" v3="Dt" v4="D2" v5="D2" v6="D2" v7="D2"/>
  </chart>

  <chart id="initiative" label="Initiative" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 33"
         help="By the leader’s rating, with his superiors’ anti-initiative.">
    <column id="value" label="Roll needed" type="integer" min="0" max="99"/>
    <row id="p0" to="0" value="12"/>
    <row id="p1" to="2" value="11"/>
    <row id="p3" to="3" value="10"/>
    <row id="p4" value="9"/>
  </chart>

  <chart id="initiative-results" label="Results of initiative" role="fixed">
    <row id="loose-cannon" label="Loose cannon"/>
    <row id="fails" label="Fails" also="no, fail"/>
    <row id="succeeds" label="Succeeds" also="yes, success"/>
  </chart>

  <chart id="stoppage-values" label="Stoppage value" down="Divisions" across="Wrecked" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 33"
         help="The divisions in the corps are down the side. Across the top are those wrecked, and one more if its original leader is lost.">
    <column id="w0" to="0" type="integer" choices="-" min="1" max="9"/>
    <column id="w1" to="1" type="integer" choices="-" min="1" max="9"/>
    <column id="w2" to="2" type="integer" choices="-" min="1" max="9"/>
    <column id="w3" to="3" type="integer" choices="-" min="1" max="9"/>
    <column id="w4" to="4" type="integer" choices="-" min="1" max="9"/>
    <column id="w5" to="5" type="integer" choices="-" min="1" max="9"/>
    <column id="w6" to="6" type="integer" choices="-" min="1" max="9"/>
    <column id="w7" to="7" type="integer" choices="-" min="1" max="9"/>
    <column id="w8" type="integer" choices="-" min="1" max="9"/>
    <row id="d1" to="1" w0="1" w1="3" w2="4" w3="-" w4="-" w5="-" w6="-" w7="-" w8="-"/>
    <row id="d2" to="2" w0="1" w1="2" w2="3" w3="4" w4="-" w5="-" w6="-" w7="-" w8="-"/>
    <row id="d3" to="3" w0="1" w1="2" w2="2" w3="3" w4="4" w5="-" w6="-" w7="-" w8="-"/>
    <row id="d4" to="4" w0="1" w1="2" w2="2" w3="2" w4="3" w5="4" w6="-" w7="-" w8="-"/>
    <row id="d5" to="5" w0="1" w1="1" w2="2" w3="2" w4="2" w5="3" w6="4" w7="-" w8="-"/>
    <row id="d6" to="6" w0="1" w1="1" w2="1" w3="2" w4="2" w5="2" w6="3" w7="4" w8="-"/>
    <row id="d7" w0="1" w1="1" w2="1" w3="2" w4="2" w5="2" w6="2" w7="3" w8="4"/>
  </chart>

  <chart id="stoppage" label="Attack stoppage" down="Leader’s rating" across="Stoppage value" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 33"
         help="The roll needed to go on. The leader’s rating is down the side, and the stoppage value across the top.">
    <column id="v1" to="1" type="integer" min="0" max="99"/>
    <column id="v2" to="2" type="integer" min="0" max="99"/>
    <column id="v3" to="3" type="integer" min="0" max="99"/>
    <column id="v4" type="integer" min="0" max="99"/>
    <row id="poor" to="0" v1="4" v2="7" v3="10" v4="12"/>
    <row id="fair" to="2" v1="3" v2="6" v3="9" v4="11"/>
    <row id="good" v1="3" v2="5" v3="8" v4="10"/>
  </chart>

  <chart id="stoppage-modifiers" label="Stoppage modifiers" role="fixed" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, p. 33">
    <column id="value" label="To the roll" type="integer" min="-9" max="9"/>
    <row id="night" label="Attacking at night" value="-3"/>
    <row id="defending" label="On orders to defend">
      <cell column="value" value="1" source="sourced" cite="Civil War Brigade Series Rules, version 3.2, pp. 26-27"/>
    </row>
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

    <row id="after-fire" label="After the fire" procedure="fire" kind="after" unit="the target" enemy="the firer"/>

    <row id="after-check" label="After the check" procedure="morale" kind="after" unit="the unit that checked"/>

    <row id="after-fight" label="After the fight" procedure="charge" kind="after" unit="each unit that fought" enemy="its opponent"/>

    <row id="phase-end" label="At the end of each phase" procedure="turn" kind="after"/>
    <row id="turn-end" label="At the end of each turn" procedure="turn" kind="after"/>
    <row id="night" label="At night" procedure="turn" kind="after"/>
    <row id="rout" label="When a unit routs" procedure="events" kind="after" unit="the unit that routed"/>
    <row id="leader-falls" label="When a leader falls" procedure="events" kind="after" unit="the units that he led"/>
    <row id="formation-losses" label="When a formation takes losses" procedure="events" kind="after" unit="the formation"/>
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

    <!-- House rules -->
    <row id="house-break-point" label="Army break point" needs="break-point" when="unit.share-lost&gt;=1/3 !unit.past-breaking"
         moment="turn-end" for="side" passes="mark past-breaking until cleared"/>
    <row id="house-tiring" label="Tiring" needs="fatigue" when="unit.fought"
         moment="turn-end" passes="count weariness +1"/>
    <row id="house-resting" label="Resting" needs="fatigue" when="unit.idle unit.weariness&gt;0"
         moment="turn-end" passes="count weariness -1"/>
    <row id="house-sleep" label="A night’s sleep" needs="fatigue" when="unit.weariness&gt;0"
         moment="night" passes="count weariness -weariness"/>
    <row id="house-wounded" label="Wounded who return" needs="wounded-return" when="unit.infantry|cavalry unit.lost&gt;0"
         moment="night" dice="d6" times="lost" reading="pool" against="6" means="recover N"/>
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

  <chart id="marks" label="Marks" role="parts" unprinted="yes" source="stand-in">
    <row id="past-breaking" label="Past its break point" needs="break-point"/>
  </chart>
</rules>
