<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/chart-files.md describes this file. Distances are inches at the first scale. -->
<rules format="3" id="adf" name="Across A Deadly Field"
       credit="Across A Deadly Field is by John Hill, published by Osprey in 2014.">

  <switch id="unequal-stands" label="Unequal stands" cite="Across A Deadly Field, Optional Rules, Unequal Stands"
          help="Stands may differ by a figure. Better troops lose from the larger stand first, others from the smaller."/>
  <switch id="variable-arrival" label="Variable arrival" cite="Across A Deadly Field, Optional Rules, Variable Arrival Time"
          help="Reinforcements roll a turn ahead, and may come a turn early or late."/>
  <switch id="extreme-disengagement" label="Extreme disengagement" cite="Across A Deadly Field, Optional Rules, Extreme Disengagement"
          help="A unit may run three disorder moves, at the price of two morale states. A battery abandons its guns."/>
  <switch id="road-column-under-fire" label="Road column under fire" cite="Across A Deadly Field, Optional Rules, Road Column Under Fire"
          help="A road column that fire forces to check morale must halt and deploy."/>
  <switch id="continuous-movement" label="Continuous movement" cite="Across A Deadly Field, Optional Rules, Continuous Movement"
          help="Veteran and elite troops in good order may make a third move, and end it disordered."/>
  <switch id="stragglers" label="Stragglers" cite="Across A Deadly Field, Optional Rules, Stragglers"
          help="Hard marching leaves figures behind until the unit reforms."/>
  <switch id="battery-withdrawal" label="Battery withdrawal" cite="Across A Deadly Field, Optional Rules, Artillery Battery Withdrawal"
          help="A veteran or elite battery may fire, limber and pull out in one turn."/>
  <switch id="fire-over-friends" label="Fire over friends" cite="Across A Deadly Field, Optional Rules, Artillery Fire Over Infantry"
          help="Guns may fire over friendly troops, given enough height and room."/>
  <switch id="canister-over-friends" label="Canister over friends" cite="Across A Deadly Field, Optional Rules, Optional Canister Exception"
          help="Long canister may pass over friendly infantry too, who then check morale."/>
  <switch id="leader-benefits" label="Leader benefits" cite="Across A Deadly Field, Optional Rules, Leader Benefit Differentiation"
          help="A leader speeds a whole brigade and steadies two regiments at most. Artillery leaders have a separate benefit for fire."/>
  <switch id="leader-reaction" label="Leader reaction" cite="Across A Deadly Field, Optional Rules, Leader Reaction"
          help="With a good leader attached, a unit may move or charge in disorder as a reaction."/>
  <switch id="area-fire" label="Area fire" cite="Across A Deadly Field, Optional Rules, Area Fire"
          help="A target that is obscured or in dispute may be shot at with one die fewer."/>
  <switch id="ammunition" label="Ammunition"
          help="A very high fire roll leaves the firer low on ammunition, and a second leaves it with none."/>
  <switch id="count-actions" label="Count actions" default="off"
          help="Warns when a unit has used up its actions. It is worth having only if you enter every move."/>

  <switch id="brigade-morale" label="Brigade morale (house rule)" default="off"
          help="Adjutant’s own, and in no book. A brigade that has lost heavily rolls at the end of each turn in which it fought. If it fails, all its units drop a state."/>
  <switch id="break-point" label="Army break point (house rule)" default="off"
          help="Adjutant’s own, and in no book. A side that has lost heavily passes its break point, and all its units check morale the worse for it."/>
  <switch id="prisoners" label="Prisoners and captured guns (house rule)" default="off"
          help="Adjutant’s own, and in no book. Troops that run from a fight may leave men or guns behind, which are counted to the enemy."/>
  <switch id="fatigue" label="Fatigue (house rule)" default="off"
          help="Adjutant’s own, and in no book. A unit tires with each turn of fighting, which tells on its morale, and recovers with rest."/>
  <switch id="wounded-return" label="Wounded who return (house rule)" default="off"
          help="Adjutant’s own, and in no book. At night each unit rolls for its losses, and some come back to the ranks."/>

  <!-- At the first scale an inch is 100 yards. -->
  <chart id="scales" label="Scales" role="fixed" source="stand-in">
    <column id="stretch" label="Multiplies distances by" type="number" min="0" max="20"/>
    <row id="15mm" label="15 mm" stretch="1" source="sourced" cite="Across A Deadly Field, 2014 Rule Summary"/>
    <row id="25mm" label="25 mm" also="28mm" stretch="2"/>
    <row id="6mm" label="6 or 10 mm" also="10mm" stretch="0.75"/>
  </chart>

  <chart id="clock" label="Clock" role="fixed" source="sourced" cite="Across A Deadly Field, 2014 Rule Summary">
    <column id="value" label="Value" type="integer" min="1" max="720"/>
    <row id="turn" label="Minutes in a turn" value="30"/>
  </chart>

  <chart id="phases" label="Sequence of play" role="ladder" source="sourced" cite="Across A Deadly Field, 2014 Rule Summary">
    <column id="side" label="Active side" type="word" choices="first second both"/>
    <row id="first-active" label="{side} active" side="first"
         help="The first side’s units take two actions each, and the other side’s may react."/>
    <row id="second-active" label="{side} active" side="second"
         help="The second side’s units take two actions each, and the first side’s may react."/>
  </chart>

  <chart id="arms" label="Arms" role="fixed" source="stand-in"
         help="What a figure or section stands for, and what a unit has when its roster does not say.">
    <column id="men" label="Men to a figure or section" type="integer" min="1" max="1000"/>
    <column id="grade" label="Grade" type="word" choices="-" rows-of="grades"/>
    <column id="weapon" label="Weapon" type="word" choices="-" rows-of="small-arms guns"/>
    <column id="formation" label="Formation" type="word" choices="-" rows-of="formations"/>
    <column id="rating" label="Leader benefit" type="integer" choices="-" min="-5" max="9"/>
    <row id="infantry" label="Infantry" also="inf, foot, infantry regiment, sharpshooters" grade="trained" weapon="rifled-musket" formation="line" rating="-">
      <cell column="men" value="60" source="sourced" cite="Across A Deadly Field, 2014 Rule Summary"/>
    </row>
    <row id="cavalry" label="Cavalry" also="cav, horse, mounted, mounted infantry, dismounted cavalry" grade="trained" weapon="carbine" formation="line" rating="-">
      <cell column="men" value="60" source="sourced" cite="Across A Deadly Field, 2014 Rule Summary"/>
    </row>
    <row id="artillery" label="Artillery" also="art, arty, battery, bty, guns, horse artillery, light artillery, heavy artillery" men="40" grade="trained" weapon="napoleon" formation="unlimbered" rating="-"/>
    <row id="leader" label="Leader" also="ldr, commander, general, officer, HQ" men="1" grade="-" weapon="-" formation="-" rating="1"/>
    <row id="train" label="Train" also="wagon, supply, ammunition train, ammo train" men="10" grade="trained" weapon="-" formation="-" rating="-"/>
  </chart>

  <chart id="basing" label="Basing" unprinted="yes" role="fixed" source="stand-in">
    <column id="value" label="Value" type="integer" min="1" max="6"/>
    <row id="stands" label="Stands in a regiment" value="2" source="sourced" cite="Across A Deadly Field, Optional Rules, Unequal Stands"/>
    <row id="section" label="Guns in a section" value="2" source="stand-in" cite="A ruling"/>
  </chart>

  <chart id="grades" label="Grades" source="stand-in">
    <column id="bmp" label="Basic morale point" type="integer"/>
    <column id="depleted" label="Basic morale point when depleted" type="integer"/>
    <column id="fire" label="Fire" type="integer"/>
    <column id="impact" label="Impact" type="integer"/>
    <column id="stragglers" label="Straggler roll" type="integer" source="sourced" cite="Across A Deadly Field, Optional Rules, Stragglers"/>
    <column id="loses" label="Stand lost first" type="word" choices="larger smaller" source="sourced" cite="Across A Deadly Field, Optional Rules, Unequal Stands"/>
    <column id="continuous" label="May move continuously" type="flag" source="sourced" cite="Across A Deadly Field, Optional Rules, Continuous Movement"/>
    <column id="withdraws" label="May withdraw a battery" type="flag" source="sourced" cite="Across A Deadly Field, Optional Rules, Artillery Battery Withdrawal"/>
    <column id="forms" label="Moves spent to change formation" type="number" min="0" max="2" source="sourced" cite="Across A Deadly Field, 2014 Rule Summary"/>
    <row id="elite" label="Elite" also="crack" bmp="2" depleted="4" fire="1" impact="2" stragglers="-1" loses="larger" continuous="yes" withdraws="yes" forms="1/2"/>
    <row id="veteran" label="Veteran" also="vet, seasoned" bmp="3" depleted="5" fire="0" impact="1" stragglers="0" loses="larger" continuous="yes" withdraws="yes" forms="1/2"/>
    <row id="trained" label="Trained" also="regular, average" bmp="4" depleted="6" fire="0" impact="0" stragglers="0" loses="smaller" continuous="no" withdraws="no" forms="1"/>
    <row id="green" label="Green" also="raw, militia" bmp="5" depleted="7" fire="-1" impact="-1" stragglers="1" loses="smaller" continuous="no" withdraws="no" forms="1"/>
  </chart>

  <chart id="states" label="Morale states" role="ladder" source="stand-in">
    <column id="back" label="Falls back on reaching it" type="distance"/>
    <column id="counts-as" label="Otherwise counts as" type="word" choices="-" rows-of="states"/>
    <row id="good" label="Good order" also="steady" back="0" counts-as="-"/>
    <row id="disordered" label="Disordered" also="disorder" back="0" counts-as="-"/>
    <row id="shaken" label="Shaken" back="2" counts-as="-"/>
    <row id="routed" label="Routed" also="rout, routing" back="6" counts-as="-"/>
  </chart>

  <chart id="formations" label="Formations" role="fixed" source="stand-in">
    <column id="infantry" label="Infantry" type="flag"/>
    <column id="cavalry" label="Cavalry" type="flag"/>
    <column id="artillery" label="Artillery" type="flag"/>
    <row id="line" label="Line" also="battle line, mounted, mount" infantry="yes" cavalry="yes" artillery="no"/>
    <row id="extended" label="Extended line" infantry="yes" cavalry="yes" artillery="no"/>
    <row id="road-column" label="Road column" also="column, march column" infantry="yes" cavalry="yes" artillery="no"/>
    <row id="dismounted" label="Dismounted" infantry="no" cavalry="yes" artillery="no"/>
    <row id="unlimbered" label="Unlimbered" infantry="no" cavalry="no" artillery="yes"/>
    <row id="limbered" label="Limbered" infantry="no" cavalry="no" artillery="yes"/>
  </chart>

  <chart id="situations" label="Situation words" role="words">
    <row id="flank" label="Flank" owner="target"/>
    <row id="rear" label="Rear" owner="target"/>
    <row id="guns-in-rear" label="Guns in the rear" owner="target" rare="yes"/>
    <row id="supported" label="Supported" owner="target" rare="yes"/>
    <row id="disengaging" label="Disengaging" owner="target" rare="yes"/>
    <row id="moved" label="Moved" owner="actor" rare="yes"/>
    <row id="area" label="Area fire" owner="actor" needs="area-fire"/>
    <row id="uphill" label="Uphill" owner="actor"/>
    <row id="rough" label="Rough ground" owner="actor"/>
    <row id="road" label="On a road" owner="actor"/>
  </chart>

  <chart id="cover" label="Cover" role="choice" source="stand-in">
    <column id="faces-front" label="Shelters only from the front" type="flag"/>
    <row id="open" label="Open" owner="target" rare="yes" faces-front="no"/>
    <row id="fence" label="Fence" owner="target" faces-front="yes"/>
    <row id="woods" label="Woods" owner="target" faces-front="no"/>
    <row id="wall" label="Wall" also="stone wall, buildings, town, sunken road" owner="target" faces-front="yes"/>
    <row id="works" label="Works" also="breastworks, earthworks, trench" owner="target" faces-front="yes"/>
  </chart>

  <chart id="dice" label="Dice" role="fixed" source="stand-in">
    <column id="value" label="Dice" type="dice"/>
    <row id="fire" label="Each fire die" value="1d6"/>
    <row id="morale" label="Morale and rally" value="2d6"/>
    <row id="impact" label="Impact" value="2d6"/>
    <row id="leader" label="Leader casualties" value="2d6"/>
    <row id="stragglers" label="Stragglers" value="1d6" source="sourced" cite="Across A Deadly Field, Optional Rules, Stragglers"/>
    <row id="arrival" label="Arrival" value="1d6" source="sourced" cite="Across A Deadly Field, Optional Rules, Variable Arrival Time"/>
  </chart>

  <!-- Fire -->

  <chart id="small-arms-bands" label="Small-arms bands" source="stand-in">
    <column id="dice" label="Dice" type="integer" min="0" max="12"/>
    <row id="close" label="Close" dice="4"/>
    <row id="normal" label="Normal" dice="3"/>
    <row id="long" label="Long" dice="4"/>
  </chart>

  <chart id="small-arms" label="Small arms" bands="small-arms-bands" source="stand-in">
    <column id="close" label="Close" type="distance"/>
    <column id="normal" label="Normal" type="distance"/>
    <column id="long" label="Long" type="distance"/>
    <column id="power" label="Firepower of a figure" type="number" min="0" max="20" source="stand-in" cite="A ruling"/>
    <column id="fire" label="Modifier" type="integer"/>
    <row id="rifled-musket" label="Rifled musket" also="rifle, rifle musket, rifled, RM, Springfield, Enfield, Lorenz" close="1" normal="2" long="6" power="1" fire="0"/>
    <row id="smoothbore" label="Smoothbore" also="smoothbore musket, musket, SB, SM, buck and ball" close="0.5" normal="1" long="3" power="1" fire="0"/>
    <row id="mixed" label="Mixed muskets" also="mixed arms" close="0.75" normal="1.5" long="4" power="1" fire="0"/>
    <row id="muzzle-carbine" label="Muzzle-loading carbine" also="ML carbine, MLC, musketoon, shotgun" close="0.5" normal="1.5" long="3" power="1" fire="0"/>
    <row id="carbine" label="Breech-loading carbine" also="BL carbine, BLC, breechloader, Sharps carbine, Burnside" close="1" normal="2" long="4" power="1" fire="1"/>
    <row id="repeater" label="Repeater" also="repeating rifle, repeating carbine, Spencer, Henry" close="1" normal="2" long="4" power="1" fire="3"/>
    <row id="sharpshooter" label="Sharpshooter’s rifle" also="sharpshooter rifle, Sharps rifle, target rifle" close="1" normal="3" long="8" power="1" fire="1"/>
  </chart>

  <chart id="gun-bands" label="Artillery bands" source="stand-in">
    <column id="dice" label="Dice" type="integer" min="0" max="12"/>
    <column id="overhead" label="Over friends" type="word" choices="never canister allowed" source="sourced" cite="Across A Deadly Field, Optional Rules, Artillery Fire Over Infantry"/>
    <row id="point-blank" label="Point blank" dice="5" overhead="never"/>
    <row id="canister" label="Canister" also="long canister" dice="4" overhead="canister"/>
    <row id="normal" label="Normal" dice="3" overhead="allowed"/>
    <row id="long" label="Long" dice="4" overhead="allowed"/>
  </chart>

  <chart id="guns" label="Guns" bands="gun-bands" source="stand-in">
    <column id="point-blank" label="Point blank" type="distance"/>
    <column id="canister" label="Canister" type="distance"/>
    <column id="normal" label="Normal" type="distance"/>
    <column id="long" label="Long" type="distance"/>
    <column id="power" label="Firepower of a section" type="number" min="0" max="20"/>
    <row id="napoleon" label="Napoleon" also="12-pdr Napoleon, Napoleon 12-pdr, 12-pdr, light 12-pdr, 12-pdr smoothbore, 12-pdr gun, nap" point-blank="1" canister="6" normal="10" long="16" power="3"/>
    <row id="6-pdr" label="6-pdr gun" also="6-pdr smoothbore, 6-pdr field gun, 6-pdr howitzer" point-blank="1" canister="4.5" normal="8" long="14" power="2"/>
    <row id="howitzer" label="12-pdr howitzer" also="12-pdr how, field howitzer" point-blank="1" canister="6" normal="8" long="11" power="2.5"/>
    <row id="24-pdr-howitzer" label="24-pdr howitzer" also="24-pdr, 24-pdr how" point-blank="1" canister="6" normal="9" long="13" power="3.5"/>
    <row id="3-inch" label="3-inch rifle" also="3-inch Ordnance, 3-inch Ordnance rifle, Ordnance, Ordnance rifle, Rodman" point-blank="1" canister="4" normal="14" long="20" power="2.5"/>
    <row id="10-pdr-parrott" label="10-pdr Parrott" also="10-pdr, Parrott, Parrot, 10-pdr Parrot, 10-pdr rifle, 10-pdr Parrott rifle, Parrott rifle" point-blank="1" canister="4" normal="14" long="20" power="2.5"/>
    <row id="20-pdr-parrott" label="20-pdr Parrott" also="20-pdr, 20-pdr Parrot, 20-pdr rifle, 20-pdr Parrott rifle" point-blank="1" canister="4.5" normal="15" long="22" power="3.5"/>
    <row id="4-5-inch" label="4.5-inch rifle" also="4.5-inch siege rifle, siege rifle, 30-pdr, 30-pdr Parrott, 30-pdr Parrot" point-blank="1" canister="4.5" normal="16" long="24" power="4"/>
    <row id="whitworth" label="Whitworth" also="12-pdr Whitworth, Whitworth rifle" point-blank="0.5" canister="3" normal="18" long="28" power="2"/>
    <row id="james" label="James rifle" also="14-pdr James, 14-pdr, 14-pdr rifle, 14-pdr James rifle" point-blank="1" canister="4" normal="12" long="17" power="2.5"/>
  </chart>

  <chart id="fire-caps" label="Most firepower in one volley" role="fixed" source="sourced" cite="Across A Deadly Field, Optional Rules, Firing Benefit">
    <column id="value" label="Firepower points" type="integer" min="1" max="999"/>
    <row id="infantry" label="Infantry" value="16"/>
    <row id="cavalry" label="Cavalry" value="14"/>
    <row id="artillery" label="Artillery" value="18"/>
  </chart>

  <chart id="stragglers" label="Stragglers" role="fixed" source="sourced" cite="Across A Deadly Field, Optional Rules, Straggling Penalties">
    <column id="value" label="Firepower points" type="integer" min="0" max="20"/>
    <row id="firepower" label="Lost for each straggler" value="1"/>
  </chart>

  <chart id="fire-dice" label="Fire dice lost" role="modifiers">
    <column id="value" label="Dice" type="integer"/>
    <row id="area" label="Area fire" when="unit.area" value="-1" source="sourced" cite="Across A Deadly Field, Optional Rules, Area Fire"/>
    <row id="disengaging" label="Target disengaging" when="enemy.disengaging" value="-1" source="sourced" cite="Across A Deadly Field, Optional Rules, Extreme Disengagement"/>
  </chart>

  <chart id="fire-modifiers" label="Fire modifiers" role="modifiers" source="stand-in">
    <column id="value" label="Die roll modifier" type="integer"/>
    <row id="long" label="Long range" when="unit.long" value="-6"/>
    <row id="double-canister" label="Double canister at a charge" when="unit.artillery unit.defending" value="2"/>
    <row id="disordered" label="Firer disordered" when="unit.disordered" value="-1"/>
    <row id="shaken" label="Firer shaken" when="unit.shaken|routed" value="-3"/>
    <row id="moved" label="Firer has moved" when="unit.moved" value="-1"/>
    <row id="low-ammunition" label="Firer low on ammunition" when="unit.low|out" value="-2"/>
    <row id="from-extended" label="Firer in extended line" when="unit.extended" value="-1"/>
    <row id="from-column" label="Firer in road column" when="unit.road-column" value="-4"/>
    <row id="from-saddle" label="Firer mounted" when="unit.cavalry !unit.dismounted" value="-2"/>
    <row id="fence" label="Target behind a fence" when="enemy.fence" value="-1"/>
    <row id="woods" label="Target in woods" when="enemy.woods" value="-2"/>
    <row id="wall" label="Target behind a wall" when="enemy.wall" value="-2"/>
    <row id="works" label="Target in works" when="enemy.works" value="-4"/>
    <row id="flank" label="Fire into flank or rear" when="enemy.flank|rear" value="2"/>
    <row id="extended" label="Target spread out" when="enemy.extended|dismounted" value="-1"/>
    <row id="road-column" label="Target in road column" when="enemy.road-column" value="2"/>
    <row id="mounted" label="Target mounted" when="enemy.cavalry !enemy.dismounted" value="2"/>
    <row id="limbered" label="Target limbered" when="enemy.limbered !enemy.withdrawing|horse-hit" value="2"/>
    <row id="unlimbered" label="Target unlimbered" when="enemy.unlimbered !enemy.withdrawing|horse-hit" value="-3" source="sourced" cite="Across A Deadly Field, Optional Rules, Artillery Battery Withdrawal"/>
  </chart>

  <chart id="fire-results" label="Fire results" down="Modified roll" across="Firepower" source="stand-in"
         help="The modified roll against firepower points. A dash is no effect, M a morale check, and a number that many hits.">
    <column id="fp1" to="2" type="integer" choices="- M" min="0" max="99"/>
    <column id="fp2" to="4" type="integer" choices="- M" min="0" max="99"/>
    <column id="fp3" to="6" type="integer" choices="- M" min="0" max="99"/>
    <column id="fp4" to="8" type="integer" choices="- M" min="0" max="99"/>
    <column id="fp5" to="11" type="integer" choices="- M" min="0" max="99"/>
    <column id="fp6" to="14" type="integer" choices="- M" min="0" max="99"/>
    <column id="fp7" type="integer" choices="- M" min="0" max="99"/>
    <row id="r1" to="5" fp1="-" fp2="-" fp3="-" fp4="-" fp5="-" fp6="-" fp7="-"/>
    <row id="r2" to="7" fp1="-" fp2="-" fp3="-" fp4="-" fp5="M" fp6="M" fp7="M"/>
    <row id="r3" to="11" fp1="-" fp2="-" fp3="M" fp4="M" fp5="M" fp6="1" fp7="1"/>
    <row id="r4" to="13" fp1="-" fp2="M" fp3="M" fp4="1" fp5="1" fp6="1" fp7="2"/>
    <row id="r5" to="15" fp1="M" fp2="M" fp3="1" fp4="1" fp5="1" fp6="2" fp7="2"/>
    <row id="r6" to="17" fp1="M" fp2="1" fp3="1" fp4="1" fp5="1" fp6="2" fp7="3"/>
    <row id="r7" to="19" fp1="1" fp2="1" fp3="1" fp4="1" fp5="2" fp6="3" fp7="3"/>
    <row id="r8" to="21" fp1="1" fp2="1" fp3="1" fp4="2" fp5="2" fp6="3" fp7="4"/>
    <row id="r9" to="24" fp1="1" fp2="1" fp3="2" fp4="2" fp5="3" fp6="3" fp7="4"/>
    <row id="r10" fp1="1" fp2="2" fp3="2" fp4="3" fp5="3" fp6="4" fp7="5"/>
  </chart>

  <chart id="ammunition" label="Running low" source="stand-in"
         help="By the number of dice thrown: how far short of the top natural roll still uses up ammunition.">
    <column id="value" label="Short of the top by" type="integer" min="0" max="99"/>
    <row id="few" to="2" value="0"/>
    <row id="three" to="3" value="1"/>
    <row id="four" to="4" value="3"/>
    <row id="many" value="5"/>
  </chart>

  <chart id="battery-hits" label="Hits on a battery" role="fixed" source="stand-in"
         help="A hit that is not a horse hit destroys a section.">
    <column id="value" label="Value" type="integer" min="0" max="9"/>
    <row id="withdrawing" label="Horse hits that a withdrawing battery takes first" value="1" source="sourced" cite="Across A Deadly Field, Optional Rules, Artillery Battery Withdrawal"/>
    <row id="limbered" label="Limbered: one hit in this many is a horse hit" value="2"/>
  </chart>

  <chart id="armies" label="Fire over friends" role="fixed" source="sourced" cite="Across A Deadly Field, Optional Rules, Artillery Fire Over Infantry">
    <column id="height" label="Elevations needed" type="integer" min="0" max="99"/>
    <column id="clearance" label="Room needed" type="distance"/>
    <row id="union" label="Union" also="Federal, US, USA, North, Northern, Yankee, Blue, Union Army, Army of the Potomac" height="1" clearance="2"/>
    <row id="confederate" label="Confederate" also="Confederacy, Confed, CS, CSA, South, Southern, Rebel, Reb, Grey, Gray, Confederate Army, Army of Northern Virginia" height="2" clearance="3"/>
  </chart>

  <chart id="leader-fates" label="Leader casualties" role="fixed" source="stand-in"
         help="An attached leader rolls whenever his unit takes losses.">
    <column id="fate" label="Result" type="text"/>
    <row id="unhurt" label="Unhurt" to="10" fate="-"/>
    <row id="wounded" label="Wounded" to="11" fate="leader wounded"/>
    <row id="killed" label="Killed" fate="leader killed"/>
  </chart>

  <!-- Morale -->

  <chart id="morale-modifiers" label="Morale modifiers" role="modifiers" source="stand-in"
         help="These add to the morale point, which the roll must beat, so a higher one is worse.">
    <column id="value" label="Morale point" type="integer"/>
    <row id="disordered" label="Disordered" when="unit.disordered" value="1"/>
    <row id="shaken" label="Shaken" when="unit.shaken" value="2"/>
    <row id="routed" label="Routed" when="unit.routed" value="4"/>
    <row id="flank" label="Taken in flank" when="unit.flank !unit.rear|guns-in-rear" value="2"/>
    <row id="rear" label="Taken in the rear" when="unit.rear !unit.guns-in-rear" value="3"/>
    <row id="guns-in-rear" label="Artillery fire into the rear" when="unit.guns-in-rear" value="4" source="sourced" cite="Across A Deadly Field, Optional Rules, Optional Canister Exception"/>
    <row id="canister-overhead" label="Friendly canister overhead" when="unit.canister-overhead" value="4" source="sourced" cite="Across A Deadly Field, Optional Rules, Optional Canister Exception"/>
    <row id="rout-nearby" label="Friends routed nearby" when="unit.rout-nearby" value="1"/>
    <row id="charged" label="Being charged" when="unit.defending" value="1"/>
    <row id="steady-foot" label="Horsemen against the front of steady infantry" when="unit.attacking unit.cavalry !unit.dismounted enemy.infantry enemy.good !enemy.flank|rear|road-column|extended" value="6"/>
    <row id="unready" label="In road column or limbered" when="unit.road-column|limbered" value="1"/>
    <row id="no-ammunition" label="Out of ammunition" when="unit.out" value="1"/>
    <row id="cover" label="In cover" when="unit.fence|woods|wall" value="-1"/>
    <row id="works" label="In works" when="unit.works" value="-2"/>
    <row id="supported" label="Supported by friends" when="unit.supported" value="-1"/>
    <row id="past-breaking" label="Its army is past its break point" needs="break-point" when="unit.past-breaking" value="2"/>
    <row id="weary" label="Weary" needs="fatigue" when="unit.weariness&gt;=3" value="1"/>
    <row id="worn-out" label="Worn out as well" needs="fatigue" when="unit.weariness&gt;=6" value="1"/>
  </chart>

  <chart id="morale-results" label="Failed morale checks" source="stand-in"
         help="By how far the roll falls short of the morale point.">
    <column id="value" label="States dropped" type="integer" min="0" max="9"/>
    <row id="narrow" to="2" value="1"/>
    <row id="bad" to="4" value="2"/>
    <row id="collapse" value="3"/>
  </chart>

  <chart id="morale" label="Morale" role="fixed" source="stand-in">
    <column id="value" label="Value" type="integer" min="0" max="99"/>
    <row id="loss" label="Morale point for each loss just taken" value="1"/>
    <row id="rally" label="States regained by a rally" value="1"/>
    <row id="rout" label="Friends this near a rout check morale" type="distance" value="2"/>
    <row id="steadied" label="Regiments that one adjacent leader steadies" value="2" source="sourced" cite="Across A Deadly Field, Optional Rules, Morale Benefit"/>
  </chart>

  <chart id="checks" label="Causes of a check" role="fixed">
    <row id="under-fire" label="Losses from fire"/>
    <row id="on-the-way" label="Fire during a continuous move"/>
    <row id="rout-nearby" label="A rout nearby"/>
    <row id="canister-overhead" label="Canister overhead"/>
  </chart>

  <!-- Charges -->

  <chart id="impact-modifiers" label="Impact modifiers" role="modifiers" source="stand-in">
    <column id="value" label="Impact" type="integer"/>
    <row id="disordered" label="Disordered" when="unit.disordered" value="-1"/>
    <row id="shaken" label="Shaken" when="unit.shaken|routed" value="-3"/>
    <row id="depleted" label="Depleted" when="unit.depleted" value="-1"/>
    <row id="extended" label="Spread out" when="unit.extended|dismounted" value="-1"/>
    <row id="unready" label="In road column or limbered" when="unit.road-column|limbered" value="-3"/>
    <row id="horsemen" label="Charging on horseback" when="unit.attacking unit.cavalry !unit.dismounted" value="1"/>
    <row id="steady-foot" label="Horsemen against the front of steady infantry" when="unit.attacking unit.cavalry !unit.dismounted enemy.infantry enemy.good !enemy.flank|rear|road-column|extended" value="-2"/>
    <row id="guns" label="Charging the muzzles of guns" when="unit.attacking enemy.unlimbered !enemy.flank|rear|out" value="-2"/>
    <row id="uphill" label="Charging uphill" when="unit.attacking unit.uphill" value="-1"/>
    <row id="flank" label="Striking a flank" when="unit.attacking enemy.flank !enemy.rear" value="2"/>
    <row id="rear" label="Striking the rear" when="unit.attacking enemy.rear" value="4"/>
    <row id="cover" label="Defending a fence or woods" when="unit.defending unit.fence|woods" value="1"/>
    <row id="wall" label="Defending a wall" when="unit.defending unit.wall" value="2"/>
    <row id="works" label="Defending works" when="unit.defending unit.works" value="3"/>
    <row id="supported" label="Supported by friends" when="unit.supported" value="1"/>
  </chart>

  <chart id="impact-numbers" label="Weight of numbers" fractional="yes" source="stand-in"
         help="By how many times the enemy’s figures a side has in contact.">
    <column id="value" label="Impact" type="integer"/>
    <row id="even" to="1.25" value="0"/>
    <row id="more" to="1.75" value="1"/>
    <row id="double" to="2.5" value="2"/>
    <row id="treble" to="3.5" value="3"/>
    <row id="overwhelming" value="4"/>
  </chart>

  <chart id="impact-results" label="Impact results" source="stand-in"
         help="By the difference between the two totals. Losses are shared within a side.">
    <column id="loser" label="Loser’s losses" type="integer" min="0" max="99" means="lose N"/>
    <column id="drops" label="States that the loser drops" type="integer" min="0" max="9" means="drop N"/>
    <column id="back" label="Loser falls back" type="distance" means="back N"/>
    <column id="winner" label="Winner’s losses" type="integer" min="0" max="99" means="enemy: lose N"/>
    <column id="disorder" label="Winner is disordered" type="flag" means="enemy: state disordered"/>
    <column id="breakthrough" label="Breakthrough" type="distance" means="enemy: breakthrough N"/>
    <row id="narrow" to="2" loser="1" drops="1" back="2" winner="1" disorder="yes" breakthrough="0"/>
    <row id="clear" to="5" loser="2" drops="2" back="3" winner="0" disorder="yes" breakthrough="0"/>
    <row id="decisive" to="8" loser="3" drops="2" back="4" winner="0" disorder="yes" breakthrough="2"/>
    <row id="crushing" loser="4" drops="3" back="6" winner="0" disorder="no" breakthrough="3"/>
  </chart>

  <chart id="charge" label="Charges" role="fixed" source="stand-in">
    <column id="value" label="Value" type="integer" min="0" max="99"/>
    <row id="bonus" label="Added to a charging unit’s move" type="distance" value="1"/>
    <row id="volley" label="Range of defensive fire" type="distance" value="1"/>
    <row id="ammunition" label="Defensive fire can run ammunition down" type="flag" value="no"/>
    <row id="gunners" label="Figures that a section fights as" value="2"/>
  </chart>

  <!-- Movement and actions -->

  <chart id="movement" label="One move" role="fixed" source="stand-in">
    <column id="value" label="Distance" type="distance"/>
    <row id="infantry-line" label="Infantry in line" value="6"/>
    <row id="infantry-extended" label="Infantry in extended line" value="7"/>
    <row id="infantry-road-column" label="Infantry in road column" value="8"/>
    <row id="infantry-disorder" label="Infantry’s disorder move" value="4"/>
    <row id="cavalry-line" label="Cavalry in line" value="10"/>
    <row id="cavalry-extended" label="Cavalry in extended line" value="11"/>
    <row id="cavalry-road-column" label="Cavalry in road column" value="14"/>
    <row id="cavalry-dismounted" label="Dismounted cavalry" value="6"/>
    <row id="cavalry-disorder" label="Cavalry’s disorder move" value="8"/>
    <row id="artillery-limbered" label="Limbered artillery" value="8"/>
    <row id="artillery-unlimbered" label="Guns moved by hand" value="1"/>
    <row id="artillery-disorder" label="Artillery’s disorder move" value="5"/>
    <row id="leader" label="A leader" value="16"/>
    <row id="train" label="A train" value="6"/>
  </chart>

  <chart id="ground" label="Ground" role="modifiers" source="stand-in">
    <column id="value" label="Multiplies a move by" type="number" min="0" max="9"/>
    <row id="woods" label="Through woods" when="unit.woods !unit.road" value="1/2"/>
    <row id="rough" label="Over rough ground" when="unit.rough !unit.road" value="3/4"/>
    <row id="uphill" label="Uphill" when="unit.uphill" value="3/4"/>
    <row id="road" label="Along a road" when="unit.road unit.road-column|limbered|leader|train" value="3/2"/>
  </chart>

  <chart id="moves" label="Special moves" role="fixed" source="stand-in">
    <column id="value" label="Moves" type="number" min="0" max="9"/>
    <row id="continuous" label="Continuous movement" value="3" source="sourced" cite="Across A Deadly Field, Optional Rules, Continuous Movement"/>
    <row id="checked" label="Continuous movement, checked on the way" value="2" source="sourced" cite="Across A Deadly Field, Optional Rules, Continuous Movement"/>
    <row id="disengage" label="Disengaging" value="2" source="sourced" cite="Across A Deadly Field, Optional Rules, Extreme Disengagement"/>
    <row id="extreme" label="Extreme disengagement" value="3" source="sourced" cite="Across A Deadly Field, Optional Rules, Extreme Disengagement"/>
    <row id="withdraw" label="Withdrawing" value="1/2" source="sourced" cite="Across A Deadly Field, Optional Rules, Artillery Battery Withdrawal"/>
    <row id="horse-hit" label="Left after each horse hit" value="3/4"/>
  </chart>

  <chart id="disengagement" label="States dropped by disengaging" role="fixed" source="sourced" cite="Across A Deadly Field, Optional Rules, Extreme Disengagement">
    <column id="value" label="States" type="integer" min="0" max="9"/>
    <row id="disengage" label="Disengaging" value="1"/>
    <row id="extreme" label="Extreme disengagement" value="2"/>
  </chart>

  <chart id="actions" label="Actions" role="fixed" source="stand-in">
    <column id="value" label="Value" type="integer" min="0" max="9"/>
    <row id="active" label="Actions of an active unit" value="2" source="sourced" cite="Across A Deadly Field, 2014 Rule Summary"/>
    <row id="reactive" label="Reactions of any other" value="1"/>
    <row id="ordinary" label="Spent to move, fire, charge, reform, rally or disengage" type="number" min="0" max="9" value="1" source="sourced" cite="Across A Deadly Field, 2014 Rule Summary"/>
    <row id="leader" label="Leader benefit needed for a leader reaction" value="1" source="sourced" cite="Across A Deadly Field, Optional Rules, Leader Reaction"/>
  </chart>

  <chart id="arrival" label="Variable arrival" source="sourced" cite="Across A Deadly Field, Optional Rules, Variable Arrival Time">
    <column id="value" label="Turns late" type="integer" min="-9" max="9"/>
    <row id="early" to="1" value="-1"/>
    <row id="on-time" to="4" value="0"/>
    <row id="late" value="1"/>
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
    <row id="points" label="Firepower" of="step"/>
    <row id="fire-dice" label="Fire dice" of="step"/>
    <row id="hits" label="Hits" of="step"/>
    <row id="basic-point" label="Basic morale point" of="step"/>
    <row id="margin" label="Margin of the impact" of="step"/>
  </chart>

  <chart id="moments" label="Steps and moments" role="fixed" unprinted="yes" source="stand-in">
    <column id="procedure" label="Procedure" type="word" choices="fire morale rally charge orders turn events"/>
    <column id="kind" label="Kind" type="word" choices="fixed step between after"/>
    <column id="unit" label="The unit" type="text"/>
    <column id="enemy" label="The enemy" type="text"/>
    <column id="amounts" label="Amounts" type="text"/>
    <column id="charts" label="Charts" type="text"/>
    <column id="heeds" label="Effects" type="text"/>

    <row id="aim" label="The firers count their firepower, dice and modifiers" procedure="fire" kind="fixed"
         charts="small-arms small-arms-bands guns gun-bands fire-caps fire-dice fire-modifiers"/>
    <row id="fire-roll" label="The firers roll for the result" procedure="fire" kind="step" heeds="void" unit="the target" enemy="the firers"
         amounts="points fire-dice"/>
    <row id="hits" label="Before each target takes its hits" procedure="fire" kind="between" heeds="void" unit="the target" enemy="the firers"
         amounts="hits points fire-dice"/>
    <row id="take-hits" label="Each target takes its losses" procedure="fire" kind="fixed" charts="battery-hits"/>
    <row id="leader-risk" label="A leader rolls if his unit has taken losses" procedure="fire" kind="step" unit="the unit that he is with"/>
    <row id="fire-checks" label="The targets check morale, if the result calls for it" procedure="fire" kind="fixed"/>
    <row id="after-fire" label="After the fire" procedure="fire" kind="after" unit="the target" enemy="the firer"/>

    <row id="morale-point" label="The unit works out its morale point" procedure="morale" kind="fixed" charts="grades morale morale-modifiers"/>
    <row id="check" label="The unit rolls for its morale" procedure="morale" kind="step" heeds="void" unit="the unit" amounts="basic-point"/>
    <row id="fall-back" label="It falls back, if its new state says so" procedure="morale" kind="fixed" charts="states"/>
    <row id="after-check" label="After the check" procedure="morale" kind="after" unit="the unit that checked"/>

    <row id="rally-point" label="The unit works out its morale point" procedure="rally" kind="fixed" charts="grades morale morale-modifiers"/>
    <row id="rally" label="The unit rolls to rally" procedure="rally" kind="step" heeds="void" unit="the unit" amounts="basic-point"/>

    <row id="before-charge" label="Before each attacker sets off" procedure="charge" kind="between" heeds="void" unit="the attacker" enemy="the defender"/>
    <row id="stand" label="Each defender checks morale" procedure="charge" kind="fixed"/>
    <row id="defensive-fire" label="The defenders fire one volley" procedure="charge" kind="fixed" charts="charge"/>
    <row id="go-in" label="Each attacker checks morale, and stops short if it becomes shaken" procedure="charge" kind="fixed"/>
    <row id="weigh-up" label="Each side adds up its impact modifiers" procedure="charge" kind="fixed" charts="grades impact-numbers impact-modifiers"/>
    <row id="fight-roll" label="The two sides roll for who wins" procedure="charge" kind="step" heeds="wins void" unit="the attackers" enemy="the defenders"/>
    <row id="fight-tie" label="If neither has won" procedure="charge" kind="step" heeds="wins void" unit="the attackers" enemy="the defenders"/>
    <row id="fight-result" label="The losers take the result" procedure="charge" kind="step" unit="the losers" enemy="the winners"
         amounts="margin"/>
    <row id="fight-leaders" label="Leaders roll, as under fire" procedure="charge" kind="fixed"/>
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

    <row id="fire" label="Fire" moment="fire-roll" dice="fire" times="fire-dice" reading="total" down="roll" across="points"
         means="lose N; check" results="fire-results"/>
    <row id="leader-risk" label="Leader casualties" moment="leader-risk" dice="leader" reading="total" down="roll" results="leader-fates"/>
    <row id="check" label="Morale check" moment="check" dice="morale" reading="beat" against="basic-point" down="roll"
         means="drop N" results="morale-results"/>
    <row id="rally" label="Rally" moment="rally" dice="morale" reading="beat" against="basic-point" passes="regain morale.rally.value"/>
    <row id="impact" label="Impact" moment="fight-roll" dice="impact" reading="higher"/>
    <row id="impact-tie" label="A tied impact" moment="fight-tie" passes="enemy: wins"/>
    <row id="impact-result" label="Result of the impact" moment="fight-result" down="margin" across="all" results="impact-results"/>

    <!-- House rules -->
    <row id="house-brigade-morale" label="Brigade holds on" needs="brigade-morale" when="unit.fought unit.share-lost&gt;=1/3"
         moment="turn-end" for="brigade" dice="d10" reading="beat" against="4" fails="drop 1" modifiers="house-brigade-modifiers"/>
    <row id="house-break-point" label="Army break point" needs="break-point" when="unit.share-lost&gt;=1/3 !unit.past-breaking"
         moment="turn-end" for="side" passes="mark past-breaking until cleared"/>
    <row id="house-prisoners" label="Left in enemy hands" needs="prisoners" when="unit.infantry|cavalry unit.routed unit.strength&gt;0 !enemy.routed"
         moment="after-fight" dice="d6" times="stands" reading="pool" against="4" means="lose N; enemy: count prisoners-taken +N"/>
    <row id="house-guns-left" label="Guns left behind" needs="prisoners" when="unit.artillery unit.routed unit.strength&gt;0 !enemy.routed"
         moment="after-fight" dice="d6" times="strength" reading="pool" against="3" means="lose N; enemy: count guns-taken +N"/>
    <row id="house-guns-overrun" label="Guns overrun" needs="prisoners" when="unit.artillery unit.strength=0 !enemy.routed"
         moment="after-fight" passes="enemy: count guns-taken +just-lost"/>
    <row id="house-tiring" label="Tiring" needs="fatigue" when="unit.fought"
         moment="turn-end" passes="count weariness +1"/>
    <row id="house-resting" label="Resting" needs="fatigue" when="unit.idle unit.weariness&gt;0"
         moment="turn-end" passes="count weariness -1"/>
    <row id="house-sleep" label="A night’s sleep" needs="fatigue" when="unit.weariness&gt;0"
         moment="night" passes="count weariness -weariness"/>
    <row id="house-wounded" label="Wounded who return" needs="wounded-return" when="unit.infantry|cavalry unit.lost&gt;0"
         moment="night" dice="d6" times="lost" reading="pool" against="6" means="recover N"/>
  </chart>

  <chart id="house-brigade-modifiers" label="Brigade morale modifiers" role="modifiers" source="stand-in"
         help="For the house rule. These add to the number that the roll must beat, so a higher one is worse.">
    <column id="value" label="Number to beat" type="integer"/>
    <row id="half" label="Half the brigade lost" needs="brigade-morale" when="unit.share-lost&gt;=1/2" value="2"/>
    <row id="leader" label="Its leader’s rating" needs="brigade-morale" each="rating" value="-1"/>
  </chart>

  <chart id="codes" label="Codes" role="parts" unprinted="yes" source="stand-in">
    <column id="effects" label="Effects" type="text"/>
    <row id="m" label="M" effects="check"/>
  </chart>

  <chart id="naturals" label="Natural rolls" role="parts" unprinted="yes" source="stand-in">
    <column id="table" label="Table" type="text"/>
    <column id="shows" label="The dice show" type="text"/>
    <column id="effects" label="Effects" type="text"/>
    <column id="instead" label="Instead of the result" type="flag"/>
    <row id="running-low" label="Running low" table="fire" shows="top ammunition" effects="enemy: ammunition down" instead="no"/>
  </chart>

  <chart id="counts" label="Counts" role="parts" unprinted="yes" source="stand-in">
    <row id="prisoners-taken" label="Prisoners taken" needs="prisoners"/>
    <row id="guns-taken" label="Gun sections taken" needs="prisoners"/>
    <row id="weariness" label="Weariness" needs="fatigue"/>
  </chart>

  <chart id="marks" label="Marks" role="parts" unprinted="yes" source="stand-in">
    <row id="past-breaking" label="Past its break point" needs="break-point"/>
  </chart>
</rules>
