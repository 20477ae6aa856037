<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/charts.md describes this file. Distances are hexes. -->
<rules format="2" id="cwb" name="Civil War Brigade Series"
       credit="The Civil War Brigade series is by Dean Essig, published by The Gamers. These are its series rules, version 3.2 (1998).">

  <!-- Switches for fieldworks -->


  <!-- Switches for command -->


  <!-- Switches for fire -->


  <chart id="scales" label="Scales" role="fixed" source="sourced" cite="CWB 4.0">
    <row id="hex" label="200 yards to a hex"/>
  </chart>

  <chart id="clock" label="Clock" role="fixed" source="sourced" cite="CWB 4.0">
    <column id="value" label="Value" type="integer" min="1" max="720"/>
    <row id="turn" label="Minutes in a turn by day" value="30"/>
    <row id="night-turn" label="Minutes in a turn at night" value="60"/>
  </chart>

  <chart id="daylight" label="Daylight" role="fixed" source="stand-in"
         help="Each game prints its own night turns. These hours serve a new game that does not say.">
    <column id="value" label="Hour" type="integer" min="0" max="23"/>
    <row id="dawn" label="Day breaks" value="5"/>
    <row id="dusk" label="Night falls" value="20"/>
  </chart>

  <chart id="phases" label="Sequence of play" role="fixed" source="sourced" cite="CWB 8.1">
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
    <row id="infantry" label="Infantry" also="inf, foot, infantry regiment, infantry brigade" grade="C" weapon="rifled-musket" formation="line" rating="-">
      <cell column="men" value="100" source="sourced" cite="CWB 4.0"/>
    </row>
    <row id="cavalry" label="Cavalry" also="cav, horse, mounted, mounted infantry" grade="C" weapon="carbine" formation="line" rating="-">
      <cell column="men" value="100" source="sourced" cite="CWB 4.0"/>
    </row>
    <row id="artillery" label="Artillery" also="art, arty, battery, bty, guns, horse artillery, light artillery" men="60" weapon="napoleon" formation="unlimbered" rating="-">
      <cell column="grade" value="C" source="sourced" cite="CWB 24.0"/>
    </row>
    <row id="leader" label="Leader" also="ldr, commander, general, officer, HQ" men="1" grade="-" weapon="-" formation="-" rating="1"/>
    <row id="train" label="Train" also="wagon, supply, ammunition train, ammo train" men="10" grade="C" weapon="-" formation="-" rating="-"/>
  </chart>

  <chart id="points" label="Points" role="fixed" source="sourced" cite="CWB 4.0">
    <column id="value" label="Value" type="integer" min="1" max="99"/>
    <row id="guns" label="Guns to a gun point" value="3"/>
  </chart>

  <chart id="grades" label="Morale ratings" source="stand-in"
         help="Each game prints its brigades’ wreck limits. The share here serves when the roster gives none.">
    <column id="wreck" label="Share of full strength that wrecks" type="number" min="0" max="1"/>
    <row id="A" label="A" also="elite, crack" wreck="0.63"/>
    <row id="B" label="B" also="veteran, vet" wreck="0.5"/>
    <row id="C" label="C" also="trained, regular, average" wreck="0.42"/>
    <row id="D" label="D" also="green, poor" wreck="0.37"/>
    <row id="E" label="E" also="raw, militia" wreck="0.37"/>
  </chart>

  <chart id="wrecking" label="Wrecked divisions" role="fixed" source="stand-in"
         help="Each game prints its divisions’ limits. This serves when none is set, and is rounded up.">
    <column id="value" label="Value" type="number" min="0" max="1"/>
    <row id="division" label="Share of its brigades that wrecks a division" value="1/2"/>
  </chart>

  <chart id="levels" label="Fire levels" role="fixed" source="stand-in"
         help="By the strength points that a brigade has in the ranks. Each game’s loss chart has its own, and a unit can be given them.">
    <column id="worth" label="Worth, in C levels" type="integer" min="1" max="99" source="sourced" cite="CWB 6.5"/>
    <row id="C" label="C" to="3" worth="1"/>
    <row id="B" label="B" to="6" worth="2"/>
    <row id="A" label="A" to="11" worth="4"/>
    <row id="AB" label="AB" to="16" worth="6"/>
    <row id="AA" label="AA" to="21" worth="8"/>
    <row id="AAB" label="AAB" to="26" worth="10"/>
    <row id="AAA" label="AAA" worth="12"/>
  </chart>

  <chart id="states" label="Morale states" role="fixed">
    <row id="blood-lust" label="Blood lust" also="BL, bloodlust"/>
    <row id="good" label="Normal" also="good order, steady"/>
    <row id="shaken" label="Shaken" also="Sh"/>
    <row id="disorganized" label="Disorganized" also="DG, disorganised, disordered"/>
    <row id="routed" label="Routed" also="rout, routing"/>
  </chart>

  <chart id="formations" label="Formations" role="fixed" source="sourced" cite="CWB p. 34">
    <column id="infantry" label="Infantry" type="flag"/>
    <column id="cavalry" label="Cavalry" type="flag"/>
    <column id="artillery" label="Artillery" type="flag"/>
    <row id="line" label="Line" also="dismounted, battle line" infantry="yes" cavalry="yes" artillery="no"/>
    <row id="column" label="Column" also="road column, march column" infantry="yes" cavalry="no" artillery="no"/>
    <row id="mounted" label="Mounted" also="mount" infantry="no" cavalry="yes" artillery="no"/>
    <row id="unlimbered" label="Unlimbered" infantry="no" cavalry="no" artillery="yes"/>
    <row id="limbered" label="Limbered" infantry="no" cavalry="no" artillery="yes"/>
  </chart>

  <chart id="cover" label="Cover" role="choice">
    <row id="open" label="Open" also="woods, fence" owner="target" rare="yes"/>
    <row id="sunken-road" label="Sunken road" owner="target"/>
    <row id="breastworks" label="Breastworks" owner="target"/>
    <row id="trench" label="Trench" also="trenches" owner="target"/>
  </chart>

  <chart id="situations" label="Situation words" role="words">
    <!-- Words for fire -->
    <row id="flank" label="Flank" owner="target"/>


    <!-- Words for movement -->


    <!-- Words for command -->


  </chart>

  <chart id="dice" label="Dice" role="fixed" source="sourced" cite="CWB pp. 32-37">
    <column id="value" label="Dice" type="dice"/>
    <!-- Dice for fire -->
    <row id="fire" label="Fire" value="2d6"/>


    <!-- Dice for movement -->


    <!-- Dice for command -->


  </chart>

  <!-- Weapons -->

  <chart id="small-arms-bands" label="Small-arms ranges">
    <row id="near" label="1 hex"/>
    <row id="far" label="2 hexes"/>
  </chart>

  <chart id="small-arms" label="Small arms" bands="small-arms-bands" source="sourced" cite="CWB p. 35">
    <column id="near" label="1 hex" type="distance"/>
    <column id="far" label="2 hexes" type="distance"/>
    <column id="plus" label="Fires as a plus weapon" type="flag"/>
    <row id="rifled-musket" label="Rifled musket" also="rifle, rifle musket, rifled, RM, Springfield, Enfield, Lorenz, mixed, mixed muskets, mixed arms, sharpshooter, muzzle-carbine, muzzle-loading carbine, musketoon, shotgun" near="1" far="2" plus="no"/>
    <row id="smoothbore" label="Smoothbore" also="smoothbore musket, musket, SB, SM, buck and ball" near="1" far="2" plus="no"/>
    <row id="carbine" label="Breech-loader" also="breech-loading carbine, breech-loading rifle, BL carbine, BLC, Sharps, Sharps carbine, Sharps rifle, Burnside, plus" near="1" far="2" plus="yes"/>
    <row id="repeater" label="Repeater" also="repeating rifle, repeating carbine, Spencer, Henry" near="1" far="2" plus="yes"/>
  </chart>

  <chart id="gun-bands" label="Artillery ranges">
    <row id="adjacent" label="1 hex"/>
    <row id="short" label="2–3 hexes"/>
    <row id="medium" label="4–6 hexes"/>
    <row id="long" label="7–8 hexes"/>
    <row id="extreme" label="9–10 hexes"/>
  </chart>

  <chart id="gun-classes" label="Artillery" bands="gun-bands" source="sourced" cite="CWB p. 35">
    <column id="adjacent" label="1 hex" type="distance"/>
    <column id="short" label="2–3 hexes" type="distance"/>
    <column id="medium" label="4–6 hexes" type="distance"/>
    <column id="long" label="7–8 hexes" type="distance"/>
    <column id="extreme" label="9–10 hexes" type="distance"/>
    <row id="artillery" label="Artillery" adjacent="1" short="3" medium="6" long="8" extreme="10"/>
  </chart>

  <chart id="guns" label="Guns" source="sourced" cite="CWB p. 35" help="Every kind of gun fires alike.">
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


  <!-- Movement, recovery, ammunition and fieldworks -->


  <!-- Command -->


</rules>
