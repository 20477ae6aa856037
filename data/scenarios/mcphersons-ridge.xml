<?xml version="1.0" encoding="UTF-8"?>
<adjutant-scenario format="3" rules="adf snb3 cwb" name="McPherson’s Ridge"
    summary="Gettysburg, 1 July 1863 · five brigades and seven batteries · arrivals and cavalry"
    date="1863-07-01" time="10:15" first="Confederate">
  <set rules="adf" last_turn="8"/>
  <set rules="snb3" last_turn="4"/>
  <set rules="cwb" time="10:00" last_turn="8"/>
  <briefing>
    Heth has come down the Chambersburg Pike with two brigades and Pegram’s guns, expecting militia. Buford’s
    troopers have held him up all morning and are nearly spent. Reynolds has just brought up Cutler’s
    infantry, and Meredith’s Iron Brigade is running to catch up.
  </briefing>
  <briefing>
    Run the pike from west to east, with an unfinished railroad cut just north of it. McPherson’s Ridge
    crosses both, with a wood south of the pike and Willoughby Run at its western foot. Put Gamble’s
    troopers, on foot, along the ridge south of the pike with Calef’s guns, and Cutler astride the cut with
    Hall’s. Archer starts south of the pike and Davis north of it, with Pegram on Herr
    Ridge behind them. Meredith comes on from the south-east, and Hill along the pike.
  </briefing>
  <briefing rules="adf">
    The two sides start about 5 inches apart with 15 mm figures, and 10 inches with 25 mm.
  </briefing>
  <briefing rules="snb3">
    The two sides start about 16 inches apart with 25 mm figures, and 13 inches with 15 mm.
  </briefing>
  <briefing rules="cwb">
    The two sides start three hexes apart. A unit is a brigade or a battery. Reynolds commands the Union’s wing of
    the army. Hill and Lee are back along the pike, so their orders take time to arrive.
  </briefing>
  <briefing>
    The Confederates go first, and win if they hold both the wood and the cut after four hours. On the day
    Davis drove Cutler back and was then trapped in the cut, the Iron Brigade threw Archer out of the wood and
    took him prisoner, and Reynolds was killed.
  </briefing>
  <briefing>
    Strengths are the men engaged at Gettysburg. Grades, leaders’ ratings, the infantry’s small arms, arrival
    times, the starting distance and the terms of victory are the scenario writer’s judgement.
  </briefing>

  <objective name="The wood" points="10" side="Union"/>
  <objective name="The railroad cut" points="10" side="Union"/>

  <side rules="adf snb3" name="Union">
    <corps name="I Corps">
      <division name="Wadsworth">
        <brigade name="Cutler">
          <unit id="101" name="76th New York" men="375" grade="trained" weapon="rifled musket"/>
          <unit id="102" name="84th New York" men="318" grade="veteran" weapon="rifled musket"/>
          <unit id="103" name="95th New York" men="241" grade="trained" weapon="rifled musket"/>
          <unit id="104" name="147th New York" men="380" grade="green" weapon="rifled musket"/>
          <unit id="105" name="56th Pennsylvania" men="252" grade="trained" weapon="rifled musket"/>
          <unit id="117" name="Lysander Cutler" arm="leader" rating="1"/>
        </brigade>
        <brigade name="Meredith">
          <unit id="106" name="2nd Wisconsin" men="302" grade="elite" weapon="rifled musket" arrives="10:45">
            <set rules="snb3" arrives="2"/>
          </unit>
          <unit id="107" name="6th Wisconsin" men="344" grade="elite" weapon="rifled musket" arrives="10:45">
            <set rules="snb3" arrives="2"/>
          </unit>
          <unit id="108" name="7th Wisconsin" men="364" grade="elite" weapon="rifled musket" arrives="10:45">
            <set rules="snb3" arrives="2"/>
          </unit>
          <unit id="109" name="19th Indiana" men="308" grade="elite" weapon="rifled musket" arrives="10:45">
            <set rules="snb3" arrives="2"/>
          </unit>
          <unit id="110" name="24th Michigan" men="496" grade="veteran" weapon="rifled musket" arrives="10:45">
            <set rules="snb3" arrives="2"/>
          </unit>
          <unit id="118" name="Solomon Meredith" arm="leader" rating="1" arrives="10:45">
            <set rules="snb3" arrives="2"/>
          </unit>
        </brigade>
        <unit id="119" name="James Wadsworth" arm="leader" rating="1"/>
      </division>
      <unit id="111" name="Hall's battery" arm="artillery" guns="6 3-inch" grade="veteran"/>
      <unit id="120" name="John Reynolds" arm="leader" rating="2"/>
    </corps>
    <corps name="Cavalry Corps">
      <division name="Buford">
        <brigade name="Gamble">
          <unit id="112" name="8th Illinois Cavalry" arm="cavalry" men="470" grade="veteran" weapon="carbine">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="113" name="12th Illinois Cavalry" arm="cavalry" men="233" grade="trained" weapon="carbine">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="114" name="3rd Indiana Cavalry" arm="cavalry" men="313" grade="veteran" weapon="carbine">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="115" name="8th New York Cavalry" arm="cavalry" men="580" grade="trained" weapon="carbine">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="121" name="William Gamble" arm="leader" rating="1"/>
        </brigade>
        <unit id="116" name="Calef's battery" arm="artillery" guns="6 3-inch" grade="veteran"/>
        <unit id="122" name="John Buford" arm="leader" rating="2"/>
      </division>
    </corps>
  </side>

  <side rules="adf snb3" name="Confederate">
    <corps name="Hill">
      <division name="Heth">
        <brigade name="Archer">
          <unit id="201" name="13th Alabama" men="308" grade="veteran" weapon="rifled musket"/>
          <unit id="202" name="5th Alabama Battalion" men="135" grade="veteran" weapon="rifled musket"/>
          <unit id="203" name="1st Tennessee" men="281" grade="veteran" weapon="rifled musket"/>
          <unit id="204" name="7th Tennessee" men="249" grade="veteran" weapon="rifled musket"/>
          <unit id="205" name="14th Tennessee" men="220" grade="veteran" weapon="rifled musket"/>
          <unit id="214" name="James Archer" arm="leader" rating="1"/>
        </brigade>
        <brigade name="Davis">
          <unit id="206" name="2nd Mississippi" men="492" grade="veteran" weapon="rifled musket"/>
          <unit id="207" name="42nd Mississippi" men="575" grade="green" weapon="rifled musket"/>
          <unit id="208" name="55th North Carolina" men="640" grade="green" weapon="rifled musket"/>
          <unit id="215" name="Joseph Davis" arm="leader" rating="0"/>
        </brigade>
        <unit id="216" name="Henry Heth" arm="leader" rating="1"/>
      </division>
      <brigade name="Pegram">
        <unit id="209" name="Marye's battery" arm="artillery" guns="2 10-pdr Parrott + 2 Napoleon" grade="veteran"/>
        <unit id="210" name="Brander's battery" arm="artillery" guns="2 10-pdr Parrott + 2 Napoleon" grade="veteran"/>
        <unit id="211" name="Crenshaw's battery" arm="artillery" guns="2 Napoleon + 2 howitzer" grade="veteran"/>
        <unit id="212" name="Zimmerman's battery" arm="artillery" guns="4 3-inch" grade="veteran"/>
        <unit id="213" name="McGraw's battery" arm="artillery" guns="4 Napoleon" grade="veteran"/>
        <unit id="217" name="William Pegram" arm="leader" rating="2"/>
      </brigade>
      <unit id="218" name="A. P. Hill" arm="leader" rating="1" arrives="12:15"/>
    </corps>
  </side>

  <side rules="cwb" name="Union">
    <corps name="I Corps" orders="move" goal="March to Buford’s support on McPherson’s Ridge.">
      <division name="Wadsworth">
        <unit id="101" name="Cutler's brigade" men="1566" grade="B" weapon="rifled musket"/>
        <unit id="102" name="Meredith's brigade" men="1814" grade="A" weapon="rifled musket" arrives="10:30"/>
        <unit id="111" name="James Wadsworth" arm="leader" rating="2"/>
      </division>
      <unit id="104" name="Hall's battery" arm="artillery" guns="6 3-inch" grade="C"/>
      <unit id="112" name="Abner Doubleday" arm="leader" rating="2"/>
    </corps>
    <division name="Buford" orders="defend" goal="Hold McPherson’s Ridge until the infantry is up.">
      <unit id="103" name="Gamble's brigade" arm="cavalry" men="1596" grade="B" weapon="carbine"/>
      <unit id="105" name="Calef's battery" arm="artillery" guns="6 3-inch" grade="C"/>
      <unit id="113" name="John Buford" arm="leader" rating="4"/>
    </division>
    <unit id="114" name="John Reynolds" arm="leader" rating="3"/>
  </side>

  <side rules="cwb" name="Confederate">
    <corps name="Hill">
      <division name="Heth" orders="attack" goal="Drive the cavalry off McPherson’s Ridge and enter the town.">
        <unit id="201" name="Archer's brigade" men="1193" grade="B" weapon="rifled musket"/>
        <unit id="202" name="Davis's brigade" men="1707" grade="C" weapon="rifled musket"/>
        <unit id="211" name="Henry Heth" arm="leader" rating="1"/>
      </division>
      <brigade name="Pegram">
        <unit id="203" name="Marye's battery" arm="artillery" guns="2 10-pdr Parrott + 2 Napoleon" grade="C"/>
        <unit id="204" name="Brander's battery" arm="artillery" guns="2 10-pdr Parrott + 2 Napoleon" grade="C"/>
        <unit id="205" name="Crenshaw's battery" arm="artillery" guns="2 Napoleon + 2 howitzer" grade="C"/>
        <unit id="206" name="Zimmerman's battery" arm="artillery" guns="4 3-inch" grade="C"/>
        <unit id="207" name="McGraw's battery" arm="artillery" guns="4 Napoleon" grade="C"/>
      </brigade>
      <unit id="212" name="A. P. Hill" arm="leader" rating="1"/>
    </corps>
    <unit id="213" name="Robert E. Lee" arm="leader" rating="4"/>
  </side>
</adjutant-scenario>
