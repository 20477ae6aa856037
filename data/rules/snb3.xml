<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/chart-files.md describes this file. Each distance is given for both scales, since they are rounded unevenly. -->
<rules format="3" id="snb3" name="Stars 'N' Bars III"
       credit="Stars 'N' Bars III is by Scott Bowden and Robert Smith. The optional rules are Robert Smith’s, from The Zouave, vol. II no. 3, 1988.">

  <switch id="defend-orders" label="Defend orders" cite="Stars 'N' Bars III, optional rule 1"
          help="An element under Defend orders may advance only 10 inches past its baseline, not 16 inches. With 15 mm figures it is 8 inches, not 13 inches."/>
  <switch id="woods-movement" label="Woods movement" cite="Stars 'N' Bars III, optional rule 2"
          help="Infantry’s grand tactical move is three quarters in light woods, and half in dense."/>
  <switch id="skirmisher-fire" label="Skirmisher fire" cite="Stars 'N' Bars III, optional rule 3"
          help="Skirmishers fire at half effect."/>
  <switch id="small-arms-ranges" label="Small-arms ranges" cite="Stars 'N' Bars III, optional rule 4"
          help="Medium range runs from over 4 inches to 8 inches. With 15 mm figures it is from over 3 inches to 6 inches."/>
  <switch id="carbines" label="Carbines" cite="Stars 'N' Bars III, optional rule 5"
          help="Carbines fire as rifled muskets, with bands of 3 inches, 6 inches and 10 inches. With 15 mm figures they are 2 inches, 5 inches and 8 inches."/>
  <switch id="smoothbores" label="Smoothbores" cite="Stars 'N' Bars III, optional rule 6"
          help="Smoothbore muskets are treated as carbines, and lose their own penalty."/>
  <switch id="rifled-artillery" label="Rifled artillery" cite="Stars 'N' Bars III, optional rule 7"
          help="Rifled guns fire one class higher, and move as before."/>
  <switch id="siege-guns" label="Larger siege guns" cite="Stars 'N' Bars III, optional rule 8"
          help="Anything larger than a 6-inch gun doubles the siege table, and larger than a 10-inch gun trebles it."/>
  <switch id="mortars" label="Mortars" cite="Stars 'N' Bars III, optional rule 9"
          help="A mortar’s aim improves with each round at a target, not with each hour."/>
  <switch id="brigade-mass" label="Brigade columns" cite="Stars 'N' Bars III, optional rule 10"
          help="Regiments may attack in line, one behind another, for 10% each after the first."/>
  <switch id="bayonet-charges" label="Bayonet charges" cite="Stars 'N' Bars III, optional rule 11"
          help="A bayonet charge goes 2 inches farther, or 1 inch with 15 mm figures. It fires at half, and adds 20 to the severity if it wins."/>
  <switch id="breakthrough-bayonet" label="Breakthrough combat" cite="Stars 'N' Bars III, optional rule 12"
          help="A breakthrough always goes in with the bayonet. Merely taking the ground draws no opportunity fire."/>
  <switch id="suppression-frontage" label="Suppression frontage" cite="Stars 'N' Bars III, optional rule 13"
          help="A formed unit suppresses twice its frontage, and skirmishers their own."/>
  <switch id="own-casualties" label="Own casualties" cite="Stars 'N' Bars III, optional rule 14"
          help="Close action and firefights count only the casualties that came of the acting element’s action."/>
  <switch id="demolitions" label="Demolitions" cite="Stars 'N' Bars III, optional rule 15"
          help="A unit caught in a demolition stays disordered through the whole of the next hour."/>
  <switch id="artillery-ammunition" label="Artillery ammunition" cite="Stars 'N' Bars III, optional rule 16"
          help="An empty battery keeps one canister shot, and refills without standing down."/>
  <switch id="brigade-ammunition" label="Brigade ammunition" cite="Stars 'N' Bars III, optional rule 17"
          help="A high casualty roll halves an infantry brigade’s fire until it refills."/>
  <switch id="ammo-trains" label="Ammunition trains" cite="Stars 'N' Bars III, optional rule 18"
          help="Divisions and corps have trains, which are the only way to refill, and can be cut off or taken."/>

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

  <chart id="scales" label="Scales" role="fixed">
    <row id="25mm" label="25 mm" also="28mm"/>
    <row id="15mm" label="15 mm"/>
  </chart>

  <chart id="clock" label="Clock" role="fixed" source="sourced" cite="Stars 'N' Bars III, optional rules, on the base game">
    <column id="value" label="Value" type="integer" min="1" max="720"/>
    <row id="turn" label="Minutes in a round" value="60"/>
  </chart>

  <chart id="phases" label="Sequence of play" source="stand-in">
    <column id="side" label="Active side" type="word" choices="first second both"/>
    <column id="kind" label="Kind" type="word" choices="orders grand impulse rally end"/>
    <row id="orders" label="Orders" side="both" kind="orders" help="Each element is given its orders for the hour."/>
    <row id="grand-tactical" label="Grand tactical" side="both" kind="grand" help="Elements out of action make their long moves, or refill."/>
    <row id="impulse-1" label="First impulse" side="both" kind="impulse" help="Elements act one after another: they move, fire and close."/>
    <row id="impulse-2" label="Second impulse" side="both" kind="impulse"/>
    <row id="impulse-3" label="Third impulse" side="both" kind="impulse"/>
    <row id="rally" label="Rally" side="both" kind="rally" help="Disordered and broken units try to recover."/>
    <row id="end-of-hour" label="End of the hour" side="both" kind="end" help="Trains that are cut off roll for exhaustion."/>
  </chart>

  <chart id="orders" label="Orders" source="stand-in"
         help="What each order permits in an impulse. Going against it draws a warning. Any element may use opportunity fire.">
    <column id="holds" label="Keeps near its baseline" type="flag"/>
    <column id="moves" label="May move" type="flag"/>
    <column id="fires" label="May open fire" type="flag"/>
    <column id="charges" label="May charge" type="flag"/>
    <row id="attack" label="Attack" holds="no" moves="yes" fires="yes" charges="yes"/>
    <row id="defend" label="Defend" also="hold" moves="yes" fires="yes" charges="yes">
      <cell column="holds" value="yes" source="sourced" cite="Stars 'N' Bars III, optional rule 1"/>
    </row>
    <row id="maneuver" label="Maneuver" also="manoeuvre, march" holds="no" moves="yes" fires="yes" charges="no"/>
    <row id="reserve" label="Reserve" holds="no" moves="no" fires="no" charges="no"/>
    <row id="withdraw" label="Withdraw" also="retreat" holds="no" moves="yes" fires="yes" charges="no"/>
  </chart>

  <chart id="arms" label="Arms" role="fixed" source="stand-in"
         help="What a casting stands for, and what a unit has when its roster does not say. A battery has a casting for each gun.">
    <column id="men" label="Men to a casting" type="integer" min="1" max="1000"/>
    <column id="stand" label="Castings on a stand" type="integer" min="1" max="99"/>
    <column id="grade" label="Grade" type="word" choices="-" rows-of="grades"/>
    <column id="weapon" label="Weapon" type="word" choices="-" rows-of="small-arms guns"/>
    <column id="formation" label="Formation" type="word" choices="-" rows-of="formations"/>
    <column id="rating" label="Rating" type="integer" choices="-" min="-5" max="9"/>
    <row id="infantry" label="Infantry" also="inf, foot, infantry regiment, sharpshooters" stand="3" grade="trained" weapon="rifled-musket" formation="line" rating="-">
      <cell column="men" value="40" source="sourced" cite="Brian Scherzer’s review of Stars 'N' Bars III, The Zouave, vol. I no. 3"/>
    </row>
    <row id="cavalry" label="Cavalry" also="cav, horse, mounted, mounted infantry, dismounted cavalry" stand="3" grade="trained" weapon="carbine" formation="line" rating="-">
      <cell column="men" value="40" source="sourced" cite="Brian Scherzer’s review of Stars 'N' Bars III, The Zouave, vol. I no. 3"/>
    </row>
    <row id="artillery" label="Artillery" also="art, arty, battery, bty, guns, horse artillery, light artillery, heavy artillery" men="20" stand="2" grade="trained" weapon="napoleon" formation="unlimbered" rating="-"/>
    <row id="leader" label="Leader" also="ldr, commander, general, officer, HQ" men="1" stand="1" grade="-" weapon="-" formation="-" rating="1"/>
    <row id="train" label="Train" also="wagon, supply, ammunition train, ammo train" men="10" grade="trained" weapon="-" formation="-" rating="-">
      <cell column="stand" value="4" source="sourced" cite="Stars 'N' Bars III, optional rule 18"/>
    </row>
  </chart>

  <chart id="grades" label="Grades" source="stand-in">
    <column id="fail" label="Chance to fail morale" type="integer" percent="yes"/>
    <column id="fire" label="Multiplies fire by" type="number" min="0" max="9"/>
    <column id="action" label="Close action" type="integer" percent="yes"/>
    <row id="elite" label="Elite" also="crack" fail="4" fire="1.2" action="10"/>
    <row id="veteran" label="Veteran" also="vet, seasoned" fail="6" fire="1.1" action="5"/>
    <row id="trained" label="Trained" also="regular, average" fail="9" fire="1" action="0"/>
    <row id="green" label="Green" also="raw, militia" fire="0.8" action="-10">
      <cell column="fail" value="12" source="sourced" cite="Brian Scherzer’s review of Stars 'N' Bars III, The Zouave, vol. I no. 3"/>
    </row>
  </chart>

  <chart id="states" label="Morale states" role="ladder" source="stand-in">
    <column id="counts-as" label="Otherwise counts as" type="word" choices="-" rows-of="states"/>
    <row id="good" label="Good order" also="steady" counts-as="-"/>
    <row id="disordered" label="Disordered" also="disorder" counts-as="-"/>
    <row id="broken" label="Broken" also="routed" counts-as="-"/>
  </chart>

  <chart id="formations" label="Formations" role="fixed" source="stand-in">
    <column id="infantry" label="Infantry" type="flag"/>
    <column id="cavalry" label="Cavalry" type="flag"/>
    <column id="artillery" label="Artillery" type="flag"/>
    <column id="frontage" label="Multiplies frontage by" type="number" min="0" max="9"/>
    <row id="line" label="Line" also="battle line, dismounted" infantry="yes" cavalry="yes" artillery="no" frontage="1"/>
    <row id="column" label="March column" also="road column" infantry="yes" cavalry="yes" artillery="no" frontage="1/3"/>
    <row id="skirmish" label="Skirmishing" also="skirmishers" infantry="yes" cavalry="yes" artillery="no" frontage="2"/>
    <row id="mounted" label="Mounted" infantry="no" cavalry="yes" artillery="no" frontage="3/2"/>
    <row id="unlimbered" label="Unlimbered" infantry="no" cavalry="no" artillery="yes" frontage="2"/>
    <row id="limbered" label="Limbered" infantry="no" cavalry="no" artillery="yes" frontage="1"/>
  </chart>

  <chart id="situations" label="Situation words" role="words">
    <row id="flank" label="Flank" owner="target"/>
    <row id="rear" label="Rear" owner="target"/>
    <row id="supported" label="Supported" owner="target" rare="yes"/>
    <row id="friends-through" label="Friends moved through it" owner="target" rare="yes"/>
    <row id="suppressed" label="Suppressed" owner="actor" rare="yes"/>
    <row id="uphill" label="Uphill" owner="actor"/>
    <row id="rough" label="Rough ground" owner="actor"/>
    <row id="road" label="On a road" owner="actor"/>
  </chart>

  <chart id="cover" label="Cover" role="choice" source="stand-in"
         help="Cover that a unit has been left in may face only its front. Cover that an order names always counts.">
    <column id="faces-front" label="Faces only the front" type="flag"/>
    <row id="open" label="Open" owner="target" rare="yes" faces-front="no"/>
    <row id="fence" label="Fence" owner="target" faces-front="yes"/>
    <row id="woods" label="Woods" owner="target" faces-front="no"/>
    <row id="light-woods" label="Light woods" owner="target" rare="yes" faces-front="no"/>
    <row id="dense-woods" label="Dense woods" owner="target" faces-front="no"/>
    <row id="wall" label="Wall" also="stone wall, buildings, town, sunken road" owner="target" faces-front="yes"/>
    <row id="works" label="Works" also="breastworks, earthworks, trench" owner="target" faces-front="yes"/>
  </chart>

  <chart id="dice" label="Dice" role="fixed" source="stand-in">
    <column id="value" label="Dice" type="dice"/>
    <row id="fire" label="Casualties from fire" value="d100" source="sourced" cite="Stars 'N' Bars III, optional rules, on the base game"/>
    <row id="morale" label="Morale and rally" value="d100"/>
    <row id="action" label="Close action and firefight" value="d100"/>
    <row id="severity" label="Severity" value="d100"/>
    <row id="leader" label="Leader casualties" value="d100"/>
    <row id="demolition" label="Demolitions" value="d100"/>
    <row id="train" label="A train that is cut off" value="d100" source="sourced" cite="Stars 'N' Bars III, optional rule 18"/>
  </chart>

  <chart id="distances" label="Distances" role="fixed" source="stand-in">
    <column id="value" label="Distance" type="distance" needs="25mm"/>
    <column id="value-15" as="value" label="Distance" type="distance" needs="15mm"/>
    <row id="defend" label="Advance allowed under Defend orders" needs="defend-orders" value="10" value-15="8" source="sourced" cite="Stars 'N' Bars III, optional rule 1"/>
    <row id="defend-base" as="defend" label="Advance allowed under Defend orders" needs="!defend-orders" value="16" value-15="13" source="sourced" cite="Stars 'N' Bars III, optional rule 1"/>
    <row id="bayonet" label="Bayonet charge" value="2" value-15="1" source="sourced" cite="Stars 'N' Bars III, optional rule 11"/>
    <row id="last-canister" label="Range of a battery’s last canister" value="12.5" value-15="10" source="sourced" cite="Stars 'N' Bars III, optional rule 16"/>
    <row id="train" label="Reach of a train" value="10" value-15="8" source="sourced" cite="Stars 'N' Bars III, optional rule 18"/>
    <row id="supply-line" label="An enemy this near cuts a supply line" value="16" value-15="13" source="sourced" cite="Stars 'N' Bars III, optional rule 18"/>
    <row id="sabre" label="Sabre charge" value="4" value-15="3"/>
    <row id="engagement" label="Engagement range" value="20" value-15="16"/>
    <row id="firefight" label="Firefight range" value="5" value-15="4"/>
    <row id="volley" label="Range of fire in a close action" value="1" value-15="1"/>
    <row id="casting" label="Frontage of a casting" value="0.375" value-15="0.3"/>
    <row id="broken" label="A unit that breaks falls back" value="10" value-15="8"/>
  </chart>

  <!-- Fire -->

  <chart id="small-arms-bands" label="Small-arms bands">
    <row id="short" label="Short"/>
    <row id="medium" label="Medium"/>
    <row id="long" label="Long"/>
  </chart>

  <chart id="small-arms" label="Small arms" bands="small-arms-bands" source="stand-in">
    <column id="short" label="Short" type="distance" needs="25mm"/>
    <column id="short-15" as="short" label="Short" type="distance" needs="15mm"/>
    <column id="medium" label="Medium" type="distance" needs="25mm"/>
    <column id="medium-15" as="medium" label="Medium" type="distance" needs="15mm"/>
    <column id="long" label="Long" type="distance" needs="25mm"/>
    <column id="long-15" as="long" label="Long" type="distance" needs="15mm"/>
    <column id="values" label="Fires as" type="word" rows-of="small-arms-fire"/>
    <row id="rifled-musket" label="Rifled musket" also="rifle, rifle musket, rifled, RM, Springfield, Enfield, Lorenz" needs="small-arms-ranges" long="14" long-15="11" values="rifled-musket">
      <cell column="short" value="4" source="sourced" cite="Stars 'N' Bars III, optional rule 4"/>
      <cell column="short-15" value="3" source="sourced" cite="Stars 'N' Bars III, optional rule 4"/>
      <cell column="medium" value="8" source="sourced" cite="Stars 'N' Bars III, optional rule 4"/>
      <cell column="medium-15" value="6" source="sourced" cite="Stars 'N' Bars III, optional rule 4"/>
    </row>
    <row id="rifled-musket-base" as="rifled-musket" label="Rifled musket" also="rifle, rifle musket, rifled, RM, Springfield, Enfield, Lorenz" needs="!small-arms-ranges" short="3" short-15="2.5" medium="9" medium-15="7" long="14" long-15="11" values="rifled-musket"/>
    <row id="mixed" label="Mixed muskets" also="mixed arms" needs="small-arms-ranges" short="4" short-15="3" medium="8" medium-15="6" long="12" long-15="10" values="mixed"/>
    <row id="mixed-base" as="mixed" label="Mixed muskets" also="mixed arms" needs="!small-arms-ranges" short="3" short-15="2.5" medium="9" medium-15="7" long="12" long-15="10" values="mixed"/>
    <row id="breech-loader" label="Breech-loading rifle" also="Sharps rifle" needs="small-arms-ranges" short="4" short-15="3" medium="8" medium-15="6" long="14" long-15="11" values="breech-loader"/>
    <row id="breech-loader-base" as="breech-loader" label="Breech-loading rifle" also="Sharps rifle" needs="!small-arms-ranges" short="3" short-15="2.5" medium="9" medium-15="7" long="14" long-15="11" values="breech-loader"/>
    <row id="repeater" label="Repeater" also="repeating rifle, Spencer, Henry" needs="small-arms-ranges" short="4" short-15="3" medium="8" medium-15="6" long="12" long-15="10" values="repeater"/>
    <row id="repeater-base" as="repeater" label="Repeater" also="repeating rifle, Spencer, Henry" needs="!small-arms-ranges" short="3" short-15="2.5" medium="9" medium-15="7" long="12" long-15="10" values="repeater"/>
    <row id="sharpshooter" label="Sharpshooter’s rifle" also="sharpshooter rifle, target rifle" needs="small-arms-ranges" short="4" short-15="3" medium="8" medium-15="6" long="20" long-15="16" values="rifled-musket"/>
    <row id="sharpshooter-base" as="sharpshooter" label="Sharpshooter’s rifle" also="sharpshooter rifle, target rifle" needs="!small-arms-ranges" short="3" short-15="2.5" medium="9" medium-15="7" long="20" long-15="16" values="rifled-musket"/>
    <row id="carbine" label="Carbine" also="breech-loading carbine, muzzle-loading carbine, muzzle-carbine, BL carbine, ML carbine, Sharps carbine, Burnside, musketoon, shotgun" needs="carbines" short="3" short-15="2" medium="6" medium-15="5" long="10" long-15="8" values="rifled-musket" source="sourced" cite="Stars 'N' Bars III, optional rule 5"/>
    <row id="carbine-base" as="carbine" label="Carbine" also="breech-loading carbine, muzzle-loading carbine, muzzle-carbine, BL carbine, ML carbine, Sharps carbine, Burnside, musketoon, shotgun" needs="!carbines" short="2" short-15="1.5" medium="5" medium-15="4" long="8" long-15="6.5">
      <cell column="values" value="rifled-musket" source="sourced" cite="Stars 'N' Bars III, optional rule 5"/>
    </row>
    <row id="repeating-carbine" label="Repeating carbine" also="Spencer carbine" needs="carbines" short="3" short-15="2" medium="6" medium-15="5" long="10" long-15="8" source="sourced" cite="Stars 'N' Bars III, optional rule 5">
      <cell column="values" value="repeater" source="stand-in"/>
    </row>
    <row id="repeating-carbine-base" as="repeating-carbine" label="Repeating carbine" also="Spencer carbine" needs="!carbines" short="2" short-15="1.5" medium="5" medium-15="4" long="8" long-15="6.5" values="repeater"/>
    <row id="smoothbore" label="Smoothbore" also="smoothbore musket, musket, SB, SM, buck and ball" needs="smoothbores carbines" short="3" short-15="2" medium="6" medium-15="5" long="10" long-15="8" values="rifled-musket" source="sourced" cite="Stars 'N' Bars III, optional rule 6"/>
    <row id="smoothbore-as-base-carbine" as="smoothbore" label="Smoothbore" also="smoothbore musket, musket, SB, SM, buck and ball" needs="smoothbores !carbines" short="2" short-15="1.5" medium="5" medium-15="4" long="8" long-15="6.5">
      <cell column="values" value="rifled-musket" source="sourced" cite="Stars 'N' Bars III, optional rule 6"/>
    </row>
    <row id="smoothbore-base" as="smoothbore" label="Smoothbore" also="smoothbore musket, musket, SB, SM, buck and ball" needs="!smoothbores" short="2" short-15="1.5" medium="4" medium-15="3" long="7" long-15="5.5" values="rifled-musket"/>
  </chart>

  <chart id="small-arms-fire" label="Small-arms fire" per="small-arms-bands" source="stand-in" help="The percentage for each casting.">
    <column id="short" label="Short" type="number" min="0" max="999" percent="yes"/>
    <column id="medium" label="Medium" type="number" min="0" max="999" percent="yes"/>
    <column id="long" label="Long" type="number" min="0" max="999" percent="yes"/>
    <row id="mixed" label="Mixed muskets" short="9" medium="5" long="1.5"/>
    <row id="rifled-musket" label="Rifled musket" short="9" medium="6" long="2"/>
    <row id="breech-loader" label="Breech-loader" short="13" medium="8" long="3"/>
    <row id="repeater" label="Repeater" short="17" medium="10" long="3"/>
  </chart>

  <chart id="gun-bands" label="Artillery bands">
    <column id="last-shot" label="A last canister fires as this" type="flag" source="sourced" cite="Stars 'N' Bars III, optional rule 16"/>
    <row id="canister" label="Canister" last-shot="yes"/>
    <row id="short" label="Short" last-shot="no"/>
    <row id="medium" label="Medium" last-shot="no"/>
    <row id="long" label="Long" last-shot="no"/>
  </chart>

  <chart id="guns" label="Guns" source="stand-in">
    <column id="class" label="Fires as" type="word" rows-of="gun-classes"/>
    <column id="pace" label="Moves as" type="word" choices="light medium heavy siege"/>
    <column id="bore" label="Bore in inches" type="number" min="0" max="99"/>
    <row id="napoleon" label="Napoleon" also="12-pdr Napoleon, Napoleon 12-pdr, 12-pdr, light 12-pdr, 12-pdr smoothbore, 12-pdr gun, nap" pace="medium" bore="4.62" class="medium-smoothbore"/>
    <row id="6-pdr" label="6-pdr gun" also="6-pdr smoothbore, 6-pdr field gun, 6-pdr howitzer" pace="light" bore="3.67" class="light-smoothbore"/>
    <row id="howitzer" label="12-pdr howitzer" also="12-pdr how, field howitzer" pace="light" bore="4.62" class="light-smoothbore"/>
    <row id="24-pdr-howitzer" label="24-pdr howitzer" also="24-pdr, 24-pdr how" pace="heavy" bore="5.82" class="heavy-smoothbore"/>
    <row id="3-inch" label="3-inch rifle" also="3-inch Ordnance, 3-inch Ordnance rifle, Ordnance, Ordnance rifle" pace="light" bore="3" needs="rifled-artillery">
      <cell column="class" value="medium-rifle" source="sourced" cite="Stars 'N' Bars III, optional rule 7"/>
    </row>
    <row id="3-inch-base" as="3-inch" label="3-inch rifle" also="3-inch Ordnance, 3-inch Ordnance rifle, Ordnance, Ordnance rifle" pace="light" bore="3" needs="!rifled-artillery" class="light-rifle"/>
    <row id="10-pdr-parrott" label="10-pdr Parrott" also="10-pdr, Parrott, Parrot, 10-pdr Parrot, 10-pdr rifle, 10-pdr Parrott rifle, Parrott rifle" pace="light" bore="2.9" needs="rifled-artillery">
      <cell column="class" value="medium-rifle" source="sourced" cite="Stars 'N' Bars III, optional rule 7"/>
    </row>
    <row id="10-pdr-parrott-base" as="10-pdr-parrott" label="10-pdr Parrott" also="10-pdr, Parrott, Parrot, 10-pdr Parrot, 10-pdr rifle, 10-pdr Parrott rifle, Parrott rifle" pace="light" bore="2.9" needs="!rifled-artillery" class="light-rifle"/>
    <row id="james" label="James rifle" also="14-pdr James, 14-pdr, 14-pdr rifle, 14-pdr James rifle" pace="light" bore="3.8" needs="rifled-artillery">
      <cell column="class" value="medium-rifle" source="sourced" cite="Stars 'N' Bars III, optional rule 7"/>
    </row>
    <row id="james-base" as="james" label="James rifle" also="14-pdr James, 14-pdr, 14-pdr rifle, 14-pdr James rifle" pace="light" bore="3.8" needs="!rifled-artillery" class="light-rifle"/>
    <row id="20-pdr-parrott" label="20-pdr Parrott" also="20-pdr, 20-pdr Parrot, 20-pdr rifle, 20-pdr Parrott rifle" pace="medium" bore="3.67" needs="rifled-artillery">
      <cell column="class" value="heavy-rifle" source="sourced" cite="Stars 'N' Bars III, optional rule 7"/>
    </row>
    <row id="20-pdr-parrott-base" as="20-pdr-parrott" label="20-pdr Parrott" also="20-pdr, 20-pdr Parrot, 20-pdr rifle, 20-pdr Parrott rifle" pace="medium" bore="3.67" needs="!rifled-artillery" class="medium-rifle"/>
    <row id="whitworth" label="Whitworth" also="12-pdr Whitworth, Whitworth rifle" pace="medium" bore="2.75" needs="rifled-artillery">
      <cell column="class" value="heavy-rifle" source="sourced" cite="Stars 'N' Bars III, optional rule 7"/>
    </row>
    <row id="whitworth-base" as="whitworth" label="Whitworth" also="12-pdr Whitworth, Whitworth rifle" pace="medium" bore="2.75" needs="!rifled-artillery" class="medium-rifle"/>
    <row id="30-pdr-parrott" label="30-pdr Parrott" also="30-pdr, 30-pdr Parrot, 30-pdr Parrott rifle" pace="heavy" bore="4.2" needs="rifled-artillery">
      <cell column="class" value="siege" source="sourced" cite="Stars 'N' Bars III, optional rule 7"/>
    </row>
    <row id="30-pdr-parrott-base" as="30-pdr-parrott" label="30-pdr Parrott" also="30-pdr, 30-pdr Parrot, 30-pdr Parrott rifle" pace="heavy" bore="4.2" needs="!rifled-artillery" class="heavy-rifle"/>
    <row id="4-5-inch" label="4.5-inch rifle" also="4.5-inch siege rifle, siege rifle, siege gun" pace="siege" bore="4.5" class="siege"/>
    <row id="32-pdr" label="32-pdr seacoast gun" also="32-pdr gun, 100-pdr Parrott" pace="siege" bore="6.4" class="siege"/>
    <row id="8-inch" label="8-inch columbiad" also="8-inch gun" pace="siege" bore="8" class="siege"/>
    <row id="10-inch" label="10-inch columbiad" also="10-inch gun, columbiad" pace="siege" bore="10" class="siege"/>
    <row id="11-inch" label="11-inch Dahlgren" also="11-inch gun, Dahlgren" pace="siege" bore="11" class="siege"/>
    <row id="15-inch" label="15-inch Rodman" also="15-inch gun" pace="siege" bore="15" class="siege"/>
    <row id="mortar" label="Siege mortar" also="8-inch mortar, 10-inch mortar, Coehorn, Coehorn mortar" pace="siege" bore="8" class="mortar"/>
  </chart>

  <chart id="gun-classes" label="Artillery ranges" bands="gun-bands" source="stand-in">
    <column id="canister" label="Canister" type="distance" needs="25mm"/>
    <column id="canister-15" as="canister" label="Canister" type="distance" needs="15mm"/>
    <column id="short" label="Short" type="distance" needs="25mm"/>
    <column id="short-15" as="short" label="Short" type="distance" needs="15mm"/>
    <column id="medium" label="Medium" type="distance" needs="25mm"/>
    <column id="medium-15" as="medium" label="Medium" type="distance" needs="15mm"/>
    <column id="long" label="Long" type="distance" needs="25mm"/>
    <column id="long-15" as="long" label="Long" type="distance" needs="15mm"/>
    <column id="values" label="Fires as" type="word" rows-of="gun-fire"/>
    <column id="by-bore" label="Multiplied by bore" type="flag" source="sourced" cite="Stars 'N' Bars III, optional rule 8"/>
    <column id="ranges-in" label="Must find the range" type="flag" source="sourced" cite="Stars 'N' Bars III, optional rule 9"/>
    <row id="light-smoothbore" label="Light smoothbore" canister="10" canister-15="8" short="18" short-15="14" medium="28" medium-15="22" long="40" long-15="32" values="light-smoothbore" by-bore="no" ranges-in="no"/>
    <row id="medium-smoothbore" label="Medium smoothbore" canister="12.5" canister-15="10" short="22" short-15="18" medium="35" medium-15="28" long="50" long-15="40" values="medium-smoothbore" by-bore="no" ranges-in="no"/>
    <row id="heavy-smoothbore" label="Heavy smoothbore" canister="12.5" canister-15="10" short="24" short-15="19" medium="38" medium-15="30" long="54" long-15="43" values="heavy-smoothbore" by-bore="no" ranges-in="no"/>
    <row id="light-rifle" label="Light rifle" canister="10" canister-15="8" short="22" short-15="18" medium="40" medium-15="32" long="60" long-15="48" values="light-rifle" by-bore="no" ranges-in="no"/>
    <row id="medium-rifle" label="Medium rifle" canister="10" canister-15="8" short="25" short-15="20" medium="45" medium-15="36" long="66" long-15="53" values="medium-rifle" by-bore="no" ranges-in="no"/>
    <row id="heavy-rifle" label="Heavy rifle" canister="10" canister-15="8" short="28" short-15="22" medium="50" medium-15="40" long="74" long-15="59" values="heavy-rifle" by-bore="no" ranges-in="no"/>
    <row id="siege" label="Siege gun" canister="12.5" canister-15="10" short="30" short-15="24" medium="55" medium-15="44" long="84" long-15="67" values="siege" by-bore="yes" ranges-in="no"/>
    <row id="mortar" label="Mortar" canister="0" canister-15="0" short="20" short-15="16" medium="40" medium-15="32" long="62" long-15="50" values="mortar" by-bore="no" ranges-in="yes"/>
  </chart>

  <chart id="gun-fire" label="Artillery fire" per="gun-bands" source="stand-in" help="The percentage for each gun.">
    <column id="canister" label="Canister" type="number" min="0" max="999" percent="yes"/>
    <column id="short" label="Short" type="number" min="0" max="999" percent="yes"/>
    <column id="medium" label="Medium" type="number" min="0" max="999" percent="yes"/>
    <column id="long" label="Long" type="number" min="0" max="999" percent="yes"/>
    <row id="light-smoothbore" label="Light smoothbore" canister="22" short="13" medium="5" long="2"/>
    <row id="medium-smoothbore" label="Medium smoothbore" canister="30" short="18" medium="7" long="3"/>
    <row id="heavy-smoothbore" label="Heavy smoothbore" canister="36" short="21" medium="9" long="4"/>
    <row id="light-rifle" label="Light rifle" canister="20" short="14" medium="6" long="3"/>
    <row id="medium-rifle" label="Medium rifle" canister="26" short="18" medium="8" long="4"/>
    <row id="heavy-rifle" label="Heavy rifle" canister="28" short="20" medium="10" long="6"/>
    <row id="siege" label="Siege gun" canister="36" short="24" medium="13" long="8"/>
    <row id="mortar" label="Mortar" canister="16" short="16" medium="12" long="8"/>
  </chart>

  <chart id="bores" label="Siege guns by bore" fractional="yes" source="sourced" cite="Stars 'N' Bars III, optional rule 8">
    <column id="value" label="Multiplies fire by" type="number" min="0" max="9"/>
    <row id="siege" to="6" value="1"/>
    <row id="large" to="10" value="2"/>
    <row id="huge" value="3"/>
  </chart>

  <chart id="ranging" label="Mortars finding the range" source="stand-in"
         help="By the corrections made at this target: one for each round fired or, without the optional rule, each hour.">
    <column id="value" label="Multiplies fire by" type="number" min="0" max="9"/>
    <row id="first" to="0" value="1/4"/>
    <row id="second" to="1" value="1/2"/>
    <row id="third" to="2" value="3/4"/>
    <row id="ranged" value="1"/>
  </chart>

  <chart id="firer-factors" label="Fire: the firer" role="modifiers" source="stand-in">
    <column id="value" label="Multiplies fire by" type="number" min="0" max="99"/>
    <row id="skirmishers" label="Skirmishers" needs="skirmisher-fire" when="unit.skirmish" value="1/2" source="sourced" cite="Stars 'N' Bars III, optional rule 3"/>
    <row id="smoothbore" label="Smoothbores" needs="!smoothbores" when="unit.smoothbore" value="3/4" source="sourced" cite="Stars 'N' Bars III, optional rule 6"/>
    <row id="bayonet" label="Charging with the bayonet" when="unit.bayonet" value="1/2" source="sourced" cite="Stars 'N' Bars III, optional rule 11"/>
    <row id="suppressed" label="Suppressed" when="unit.suppressed" value="1/2"/>
    <row id="disordered" label="Disordered" when="unit.disordered|broken" value="3/4"/>
    <row id="column" label="In march column" when="unit.column" value="1/4"/>
    <row id="mounted" label="From the saddle" when="unit.mounted" value="1/2"/>
  </chart>

  <chart id="target-factors" label="Fire: the target" role="modifiers" source="stand-in">
    <column id="value" label="Multiplies fire by" type="number" min="0" max="99"/>
    <row id="fence" label="Target behind a fence" when="enemy.fence" value="0.9"/>
    <row id="woods" label="Target in woods" when="enemy.woods|light-woods" value="3/4"/>
    <row id="dense-woods" label="Target in dense woods" when="enemy.dense-woods" value="2/3"/>
    <row id="wall" label="Target behind a wall" when="enemy.wall" value="2/3"/>
    <row id="works" label="Target in works" when="enemy.works" value="0.3"/>
    <row id="flank" label="Fire into flank or rear" when="enemy.flank|rear" value="3/2"/>
    <row id="skirmishers" label="Target skirmishing" when="enemy.skirmish" value="1/2"/>
    <row id="dense" label="Target in march column, or mounted and not charging" when="enemy.column|mounted !enemy.sabre" value="3/2"/>
    <row id="artillery" label="Target is guns or a train" when="enemy.artillery|train !enemy.limbered" value="0.4"/>
  </chart>

  <chart id="ranks" label="Fire through a brigade column" source="stand-in"
         help="The share of the percentage that reaches each regiment behind the front one, on the same roll.">
    <column id="value" label="Share" type="number" min="0" max="1"/>
    <row id="second" label="Second regiment" value="1/4"/>
    <row id="third" label="Third regiment" value="1/8"/>
  </chart>

  <chart id="suppression" label="Frontage suppressed" role="fixed" source="sourced" cite="Stars 'N' Bars III, optional rule 13">
    <column id="value" label="Times its own" type="number" min="0" max="9"/>
    <row id="formed" label="A formed unit or battery" value="2"/>
    <row id="skirmish" label="Skirmishers" value="1"/>
    <row id="least" label="Percentage needed for each unit" type="number" min="0" max="999" percent="yes" value="10" source="stand-in"/>
  </chart>

  <chart id="ammunition" label="Ammunition" role="fixed" source="stand-in">
    <column id="value" label="Value" type="integer" min="1" max="999"/>
    <row id="brigade" label="A brigade runs low on a roll of" value="96" source="sourced" cite="Stars 'N' Bars III, optional rule 17"/>
    <row id="step" label="Each time multiplies its fire by" type="number" min="0" max="1" value="1/2" source="sourced" cite="Stars 'N' Bars III, optional rule 17"/>
    <row id="least" label="Nothing effective is left below" type="number" min="0" max="1" value="1/16"/>
    <row id="battery" label="A battery runs out on a roll of" value="96"/>
  </chart>

  <chart id="trains" label="Ammunition trains" role="fixed" source="sourced" cite="Stars 'N' Bars III, optional rule 18">
    <column id="value" label="Value" type="integer" min="0" max="999"/>
    <row id="exhausted" label="Exhausted on a total of" value="96"/>
    <row id="engaged" label="For each brigade and battery engaged" value="5"/>
    <row id="recrew" label="Stands of infantry to recrew it" value="2"/>
    <row id="destroy" label="Impulses held to destroy it" value="1"/>
    <row id="take" label="Impulses held to move it off" value="2"/>
  </chart>

  <chart id="leader-fates" label="Leader casualties" role="fixed" source="stand-in"
         help="An attached leader rolls whenever his unit takes losses.">
    <column id="fate" label="Result" type="text"/>
    <row id="unhurt" label="Unhurt" to="90" fate="-"/>
    <row id="wounded" label="Wounded" to="97" fate="leader wounded"/>
    <row id="killed" label="Killed" fate="leader killed"/>
  </chart>

  <!-- Morale -->

  <chart id="morale-modifiers" label="Morale modifiers" role="modifiers" source="stand-in"
         help="These add to the chance of failing.">
    <column id="value" label="Percentage points" type="integer" percent="yes"/>
    <row id="friends-through" label="Friends moved through its ranks" when="unit.friends-through|behind_broken" value="10" source="sourced" cite="Stars 'N' Bars III, optional rule 10"/>
    <row id="disordered" label="Disordered" when="unit.disordered" value="5"/>
    <row id="broken" label="Broken" when="unit.broken" value="35"/>
    <row id="flank" label="Taken in flank" when="unit.flank !unit.rear" value="10"/>
    <row id="rear" label="Taken in the rear" when="unit.rear" value="20"/>
    <row id="charged" label="Being charged" when="unit.defending" value="3"/>
    <row id="charging" label="Going in" when="unit.attacking" value="5"/>
    <row id="unready" label="Not formed to meet it" when="unit.defending unit.column|limbered|skirmish|train" value="15"/>
    <row id="cover" label="In cover" when="unit.fence|woods|light-woods|dense-woods" value="-2"/>
    <row id="works" label="Behind a wall or works" when="unit.wall|works" value="-3"/>
    <row id="supported" label="Supported by friends" when="unit.supported" value="-2"/>
    <row id="past-breaking" label="Its army is past its break point" needs="break-point" when="unit.past-breaking" value="10"/>
    <row id="weary" label="Weary" needs="fatigue" when="unit.weariness&gt;=2" value="5"/>
    <row id="worn-out" label="Worn out as well" needs="fatigue" when="unit.weariness&gt;=4" value="5"/>
  </chart>

  <!-- One point is published: green troops that have lost 49% fail on 22%, which is 10 more than when fresh. -->
  <chart id="attrition" label="Morale by share lost" fractional="yes" source="stand-in"
         help="By the share of its castings that a unit has lost in all, where 0.2 is a fifth. It adds to the chance of failing.">
    <column id="value" label="Percentage points" type="integer" percent="yes"/>
    <row id="fresh" to="0.2" value="0"/>
    <row id="worn" to="0.4" value="5"/>
    <row id="spent" to="0.6">
      <cell column="value" value="10" source="sourced" cite="Brian Scherzer’s review of Stars 'N' Bars III, The Zouave, vol. I no. 3"/>
    </row>
    <row id="shattered" value="25"/>
  </chart>

  <chart id="morale" label="Morale" role="fixed" source="stand-in">
    <column id="value" label="Value" type="integer" min="-99" max="99"/>
    <row id="loss" label="For each casting just lost" value="3"/>
    <row id="leader" label="For each point of a leader’s rating" value="-2"/>
    <row id="collapse" label="A roll within this share of the chance breaks the unit" type="number" min="0" max="1" value="1"/>
    <row id="demolition" label="Further hours that a demolition’s disorder lasts" type="integer" min="0" max="24" value="1" source="sourced" cite="Stars 'N' Bars III, optional rule 15"/>
  </chart>

  <chart id="demolition" label="Demolitions" source="stand-in">
    <column id="value" label="Share of the unit lost" type="number" min="0" max="1"/>
    <row id="spared" to="20" value="0"/>
    <row id="light" to="55" value="0.1"/>
    <row id="heavy" to="85" value="1/4"/>
    <row id="ruinous" value="1/2"/>
  </chart>

  <!-- Close action and firefight -->

  <chart id="action" label="Close action" role="fixed" source="stand-in">
    <column id="value" label="Percentage points" type="integer" percent="yes"/>
    <row id="even" label="An even fight" value="50"/>
    <row id="column" label="For each regiment of a column after the first" value="10" source="sourced" cite="Stars 'N' Bars III, optional rule 10"/>
    <row id="casualty" label="For each casualty" value="5"/>
    <row id="failed" label="For each casting that failed morale" value="1"/>
    <row id="leader" label="For each point of a leader’s rating" value="5"/>
    <row id="bayonet" label="Added to the severity by a bayonet charge that wins" value="20" source="sourced" cite="Stars 'N' Bars III, optional rule 11"/>
    <row id="sabre" label="Added to the severity by a sabre charge that wins" value="20"/>
    <row id="most" label="Most men lost for each man of the enemy’s" type="number" min="0" max="99" value="1"/>
  </chart>

  <chart id="action-modifiers" label="Close action modifiers" role="modifiers" source="stand-in"
         help="These add to the attacker’s chance of winning.">
    <column id="value" label="Percentage points" type="integer" percent="yes"/>
    <row id="disordered" label="Attacker disordered" when="unit.disordered" value="-15"/>
    <row id="unformed" label="Attacker in march column or skirmishing" when="unit.column|skirmish" value="-20"/>
    <row id="uphill" label="Attacking uphill" when="unit.uphill" value="-10"/>
    <row id="sabre" label="Sabre charge" when="unit.sabre" value="10"/>
    <row id="enemy-disordered" label="Defender disordered" when="enemy.disordered" value="15"/>
    <row id="enemy-unformed" label="Defender in march column, skirmishing or limbered" when="enemy.column|skirmish|limbered" value="20"/>
    <row id="gunners" label="Defenders are gunners or drivers" when="enemy.artillery|train" value="10"/>
    <row id="no-guns" label="They have no guns to serve" when="enemy.train|limbered" value="30"/>
    <row id="into-guns" label="Into the muzzles of loaded guns" when="enemy.unlimbered !enemy.flank|rear !enemy.out" value="-25"/>
    <row id="horse-on-foot" label="Horsemen against the front of a steady line" when="unit.mounted enemy.line enemy.good !enemy.flank|rear" value="-40"/>
    <row id="flank" label="Striking a flank" when="enemy.flank !enemy.rear" value="20"/>
    <row id="rear" label="Striking the rear" when="enemy.rear" value="35"/>
    <row id="cover" label="Defender behind a fence or in woods" when="enemy.fence|woods|light-woods|dense-woods" value="-10"/>
    <row id="wall" label="Defender behind a wall" when="enemy.wall" value="-20"/>
    <row id="works" label="Defender in works" when="enemy.works" value="-30"/>
    <row id="supported" label="Defender supported" when="enemy.supported" value="-5"/>
  </chart>

  <chart id="numbers" label="Weight of numbers" fractional="yes" source="stand-in"
         help="By how many times the weaker side’s castings the stronger has in the fight.">
    <column id="value" label="Percentage points" type="integer" percent="yes"/>
    <row id="even" to="1.25" value="0"/>
    <row id="more" to="1.75" value="5"/>
    <row id="double" to="2.5" value="10"/>
    <row id="overwhelming" value="20"/>
  </chart>

  <chart id="severity" label="Close action severity" source="stand-in" help="The winner rolls. Losses are shared within a side.">
    <column id="loser" label="Loser’s losses" type="integer" min="0" max="99" means="lose N"/>
    <column id="winner" label="Winner’s losses" type="integer" min="0" max="99" means="enemy: lose N"/>
    <column id="drops" label="States that the loser drops" type="integer" min="0" max="2" means="drop N"/>
    <column id="back" label="Loser falls back" type="distance" needs="25mm" means="back N"/>
    <column id="back-15" as="back" label="Loser falls back" type="distance" needs="15mm" means="back N"/>
    <column id="breakthrough" label="Winning charge’s breakthrough" type="distance" needs="25mm" means="enemy: breakthrough N"/>
    <column id="breakthrough-15" as="breakthrough" label="Winning charge’s breakthrough" type="distance" needs="15mm" means="enemy: breakthrough N"/>
    <row id="slight" label="Slight" to="30" loser="1" winner="1" drops="1" back="3" back-15="2.5" breakthrough="0" breakthrough-15="0"/>
    <row id="sharp" label="Sharp" to="60" loser="3" winner="0" drops="1" back="5" back-15="4" breakthrough="0" breakthrough-15="0"/>
    <row id="heavy" label="Heavy" to="85" loser="4" winner="0" drops="2" back="10" back-15="8" breakthrough="3" breakthrough-15="2.5"/>
    <row id="decisive" label="Decisive" to="105" loser="5" winner="0" drops="2" back="12" back-15="10" breakthrough="6" breakthrough-15="5"/>
    <row id="crushing" label="Crushing" loser="6" winner="0" drops="2" back="15" back-15="12" breakthrough="8" breakthrough-15="6.5"/>
  </chart>

  <chart id="firefight" label="Firefight severity" source="stand-in" help="The winner rolls. Losses are shared within a side.">
    <column id="loser" label="Loser’s losses" type="integer" min="0" max="99" means="lose N"/>
    <column id="winner" label="Winner’s losses" type="integer" min="0" max="99" means="enemy: lose N"/>
    <column id="drops" label="States that the loser drops" type="integer" min="0" max="2" means="drop N"/>
    <column id="back" label="Loser falls back" type="distance" needs="25mm" means="back N"/>
    <column id="back-15" as="back" label="Loser falls back" type="distance" needs="15mm" means="back N"/>
    <column id="breakthrough" label="Winning charge’s breakthrough" type="distance" needs="25mm" means="enemy: breakthrough N"/>
    <column id="breakthrough-15" as="breakthrough" label="Winning charge’s breakthrough" type="distance" needs="15mm" means="enemy: breakthrough N"/>
    <row id="slight" label="Slight" to="50" loser="0" winner="0" drops="0" back="2" back-15="1.5" breakthrough="0" breakthrough-15="0"/>
    <row id="sharp" label="Sharp" to="85" loser="1" winner="0" drops="1" back="4" back-15="3" breakthrough="0" breakthrough-15="0"/>
    <row id="heavy" label="Heavy" loser="2" winner="0" drops="2" back="10" back-15="8" breakthrough="0" breakthrough-15="0"/>
  </chart>

  <!-- Movement -->

  <chart id="movement" label="Movement" role="fixed" source="stand-in">
    <column id="tactical" label="An impulse" type="distance" needs="25mm"/>
    <column id="tactical-15" as="tactical" label="An impulse" type="distance" needs="15mm"/>
    <column id="grand" label="Grand tactical" type="distance" needs="25mm"/>
    <column id="grand-15" as="grand" label="Grand tactical" type="distance" needs="15mm"/>
    <row id="infantry-line" label="Infantry in line" tactical="8" tactical-15="6.5" grand="30" grand-15="24"/>
    <row id="infantry-column" label="Infantry in march column" tactical="10" tactical-15="8" grand="50" grand-15="40"/>
    <row id="infantry-skirmish" label="Infantry skirmishing" tactical="10" tactical-15="8" grand="36" grand-15="29"/>
    <row id="cavalry-line" label="Cavalry on foot" tactical="8" tactical-15="6.5" grand="30" grand-15="24"/>
    <row id="cavalry-skirmish" label="Cavalry skirmishing" tactical="10" tactical-15="8" grand="36" grand-15="29"/>
    <row id="cavalry-mounted" label="Mounted cavalry" tactical="16" tactical-15="13" grand="60" grand-15="48"/>
    <row id="cavalry-column" label="Cavalry in march column" tactical="18" tactical-15="14" grand="80" grand-15="64"/>
    <row id="artillery-unlimbered" label="Guns moved by hand" tactical="2" tactical-15="1.5" grand="4" grand-15="3"/>
    <row id="artillery-light" label="Light artillery" tactical="12" tactical-15="10" grand="55" grand-15="44"/>
    <row id="artillery-medium" label="Medium artillery" tactical="10" tactical-15="8" grand="50" grand-15="40"/>
    <row id="artillery-heavy" label="Heavy artillery" tactical="8" tactical-15="6.5" grand="40" grand-15="32"/>
    <row id="artillery-siege" label="Siege artillery and trains" tactical="5" tactical-15="4" grand="25" grand-15="20"/>
    <row id="leader" label="A leader" tactical="24" tactical-15="19" grand="100" grand-15="80"/>
  </chart>

  <chart id="ground" label="Ground" role="modifiers" source="stand-in">
    <column id="value" label="Multiplies a move by" type="number" min="0" max="9"/>
    <row id="light-woods" label="Infantry through light woods" needs="woods-movement" when="unit.grand unit.infantry unit.woods|light-woods !unit.road" value="3/4" source="sourced" cite="Stars 'N' Bars III, optional rule 2"/>
    <row id="dense-woods" label="Infantry through dense woods" needs="woods-movement" when="unit.grand unit.infantry unit.dense-woods !unit.road" value="1/2" source="sourced" cite="Stars 'N' Bars III, optional rule 2"/>
    <row id="light-woods-base" label="Infantry through light woods" needs="!woods-movement" when="unit.grand unit.infantry unit.woods|light-woods !unit.road" value="2/3"/>
    <row id="dense-woods-base" label="Infantry through dense woods" needs="!woods-movement" when="unit.grand unit.infantry unit.dense-woods !unit.road" value="1/3"/>
    <row id="light-woods-tactical" label="Infantry through light woods, in an impulse" when="!unit.grand unit.infantry unit.woods|light-woods !unit.road" value="3/4"/>
    <row id="dense-woods-tactical" label="Infantry through dense woods, in an impulse" when="!unit.grand unit.infantry unit.dense-woods !unit.road" value="1/2"/>
    <row id="light-woods-horses" label="Horses through light woods" when="!unit.infantry unit.woods|light-woods !unit.road" value="1/2"/>
    <row id="dense-woods-horses" label="Horses through dense woods" when="!unit.infantry unit.dense-woods !unit.road" value="1/4"/>
    <row id="rough" label="Over rough ground" when="unit.rough !unit.road" value="3/4"/>
    <row id="uphill" label="Uphill" when="unit.uphill" value="3/4"/>
    <row id="road" label="Along a road" when="unit.road unit.column|limbered|leader|train" value="3/2"/>
    <row id="disordered" label="Disordered" when="unit.disordered" value="3/4"/>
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
    <row id="percent" label="Percentage of the fire" of="step"/>
    <row id="castings-firing" label="Castings or guns firing" of="step"/>
    <row id="stands-firing" label="Stands firing" of="step"/>
    <row id="multiplier" label="The fire’s multipliers together" of="step"/>
    <row id="points" label="Castings firing, times their multipliers" of="step"/>
    <row id="hits" label="Hits" of="step"/>
    <row id="fail" label="Chance to fail" of="step"/>
    <row id="collapse" label="Chance to break outright" of="step"/>
    <row id="chance" label="Attackers’ chance" of="step"/>
    <row id="margin" label="Margin of the win" of="step"/>
    <row id="attackers-casualties" label="Attackers’ casualties" of="step"/>
    <row id="defenders-casualties" label="Defenders’ casualties" of="step"/>
    <row id="attackers-failed" label="Attacking castings that failed morale" of="step"/>
    <row id="defenders-failed" label="Defending castings that failed morale" of="step"/>
    <row id="ratio" label="Attacking castings for each defending one" of="step"/>
  </chart>

  <chart id="moments" label="Steps and moments" role="fixed" unprinted="yes" source="stand-in">
    <column id="procedure" label="Procedure" type="word" choices="fire morale rally charge orders turn events"/>
    <column id="kind" label="Kind" type="word" choices="fixed step between after"/>
    <column id="unit" label="The unit" type="text"/>
    <column id="enemy" label="The enemy" type="text"/>
    <column id="amounts" label="Amounts" type="text"/>
    <column id="charts" label="Charts" type="text"/>
    <column id="heeds" label="Effects" type="text"/>

    <row id="fire-range" label="Find the range band, and count the castings or guns that fire" procedure="fire" kind="fixed" charts="small-arms small-arms-fire guns gun-classes gun-fire"/>
    <row id="fire-multipliers" label="Find the multipliers for the firers and their target" procedure="fire" kind="fixed" charts="grades firer-factors target-factors bores ranging"/>
    <row id="fire-roll" label="Roll for casualties" procedure="fire" kind="step" unit="the target" enemy="the firers" amounts="percent castings-firing stands-firing multiplier points"/>
    <row id="fire-ammunition" label="Read percentile dice for ammunition, and for fire into a column’s depth" procedure="fire" kind="fixed" charts="ammunition ranks"/>
    <row id="hits" label="Before a unit takes its hits" procedure="fire" kind="between" unit="the unit that is hit" enemy="the firers" amounts="hits"/>
    <row id="casualties" label="See whether its losses call for a morale test" procedure="fire" kind="step" unit="the unit that lost castings" enemy="the firers"/>
    <row id="leader-risk" label="Roll for a leader who is attached to a unit that took losses" procedure="fire" kind="step" unit="the leader’s unit"/>
    <row id="suppression" label="See which units are suppressed" procedure="fire" kind="fixed" charts="suppression"/>
    <row id="after-fire" label="After the fire" procedure="fire" kind="after" unit="the target" enemy="the firer"/>

    <row id="check-chance" label="Add up the chance to fail" procedure="morale" kind="fixed" charts="grades morale attrition morale-modifiers"/>
    <row id="check" label="Roll for morale" procedure="morale" kind="step" unit="the unit that tests" amounts="fail collapse"/>
    <row id="after-check" label="After the check" procedure="morale" kind="after" unit="the unit that checked"/>

    <row id="rally-chance" label="Add up the chance to fail, as for morale" procedure="rally" kind="fixed" charts="grades morale attrition morale-modifiers"/>
    <row id="rally" label="Roll to rally" procedure="rally" kind="step" unit="the unit that rallies" amounts="fail collapse"/>

    <row id="fight-approach" label="The defenders test and fire, and then the attackers do. A firefight has no tests" procedure="charge" kind="fixed"/>
    <row id="fight-chance" label="Count the casualties, and add up the attackers’ chance" procedure="charge" kind="fixed" charts="action action-modifiers numbers"/>
    <row id="fight-roll" label="Roll to see who wins" procedure="charge" kind="step" heeds="wins" unit="the attackers" enemy="the defenders" amounts="chance attackers-casualties defenders-casualties attackers-failed defenders-failed ratio"/>
    <row id="fight-result" label="Roll for the severity of a close action" procedure="charge" kind="step" unit="the losers" enemy="the winners" amounts="margin attackers-casualties defenders-casualties attackers-failed defenders-failed ratio"/>
    <row id="firefight-result" label="Roll for the severity of a firefight" procedure="charge" kind="step" unit="the losers" enemy="the winners" amounts="margin attackers-casualties defenders-casualties attackers-failed defenders-failed ratio"/>
    <row id="after-fight" label="After the fight" procedure="charge" kind="after" unit="each unit that fought" enemy="its opponent"/>

    <row id="new-orders" label="When an element is given new orders" procedure="orders" kind="between" heeds="void" unit="the element"/>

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
    <row id="casualty-roll" label="Casualty roll" moment="fire-roll" dice="fire" reading="percent" against="percent" means="lose N"/>
    <row id="casualty-test" label="Any casualty calls for a test" moment="casualties" passes="check"/>
    <row id="leader-risk" label="Leader casualties" moment="leader-risk" dice="leader" reading="total" down="roll" results="leader-fates"/>
    <row id="morale-test" label="Morale test" moment="check" dice="morale" reading="beat" against="fail" fails="drop 1"/>
    <row id="rally-test" label="Rally" moment="rally" dice="morale" reading="beat" against="fail" passes="regain 1"/>
    <row id="roll-to-win" label="Roll to win" moment="fight-roll" dice="action" reading="within" against="chance" passes="wins" fails="enemy: wins"/>
    <row id="severity-roll" label="Close action severity" moment="fight-result" dice="severity" reading="total" down="roll" across="all" results="severity"/>
    <row id="firefight-roll" label="Firefight severity" moment="firefight-result" dice="severity" reading="total" down="roll" across="all" results="firefight"/>

    <!-- House rules -->
    <row id="house-brigade-morale" label="Brigade holds on" needs="brigade-morale" when="unit.fought unit.share-lost&gt;=1/3"
         moment="turn-end" for="brigade" dice="d10" reading="beat" against="4" fails="drop 1; orders withdraw" modifiers="house-brigade-modifiers"/>
    <row id="house-break-point" label="Army break point" needs="break-point" when="unit.share-lost&gt;=1/3 !unit.past-breaking"
         moment="turn-end" for="side" passes="mark past-breaking until cleared"/>
    <row id="house-prisoners" label="Left in enemy hands" needs="prisoners" when="unit.infantry|cavalry unit.broken unit.strength&gt;0 !enemy.broken"
         moment="after-fight" dice="d6" times="stands" reading="pool" against="4" means="lose N; enemy: count prisoners-taken +N"/>
    <row id="house-guns-left" label="Guns left behind" needs="prisoners" when="unit.artillery unit.broken unit.strength&gt;0 !enemy.broken"
         moment="after-fight" dice="d6" times="strength" reading="pool" against="3" means="lose N; enemy: count guns-taken +N"/>
    <row id="house-guns-overrun" label="Guns overrun" needs="prisoners" when="unit.artillery unit.strength=0 !enemy.broken"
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
  </chart>

  <chart id="naturals" label="Natural rolls" role="parts" unprinted="yes" source="stand-in">
    <column id="table" label="Table" type="text"/>
    <column id="shows" label="The dice show" type="text"/>
    <column id="effects" label="Effects" type="text"/>
    <column id="instead" label="Instead of the result" type="flag"/>
    <row id="collapse" label="A bad failure" table="morale-test" shows="within collapse" effects="state broken" instead="yes"/>
  </chart>

  <chart id="counts" label="Counts" role="parts" unprinted="yes" source="stand-in">
    <row id="prisoners-taken" label="Prisoners taken" needs="prisoners"/>
    <row id="guns-taken" label="Guns taken" needs="prisoners"/>
    <row id="weariness" label="Weariness" needs="fatigue"/>
  </chart>

  <chart id="marks" label="Marks" role="parts" unprinted="yes" source="stand-in">
    <row id="past-breaking" label="Past its break point" needs="break-point"/>
  </chart>
</rules>
