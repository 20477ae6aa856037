<?xml version="1.0" encoding="UTF-8"?>
<adjutant-scenario format="1" rules="adf snb3" name="The Brickyard"
    summary="Gettysburg, 1 July 1863 · three brigades and a battery · a first game"
    date="1863-07-01" time="15:30" first="Confederate">
  <set rules="adf" last_turn="6"/>
  <set rules="snb3" last_turn="3"/>
  <briefing>
    The XI Corps is giving way north of Gettysburg. Coster’s small brigade has been hurried out to Kuhn’s
    brickyard, on the edge of the town, to buy time for the retreat. Two of Early’s brigades, with more than
    twice its numbers, are coming straight at it.
  </briefing>
  <briefing>
    Lay a fence across the middle of the table, facing north, with the town behind it. Put Coster’s three
    regiments in line along the fence, and Heckman’s guns, unlimbered, a little behind their left. Hays comes
    from the north and Avery from the east, both in line, so that between them they overlap both ends of the fence.
  </briefing>
  <briefing rules="adf">
    The two sides start about 5 inches apart with 15 mm figures, and 10 inches with 25 mm.
  </briefing>
  <briefing rules="snb3">
    The two sides start about 16 inches apart with 25 mm figures, and 13 inches with 15 mm.
  </briefing>
  <briefing>
    The Confederates go first. The Union wins if any of its regiments still holds the fence after three
    hours. On the day the line broke, Heckman lost two guns, and the two sides together lost over 770 men, many of
    the Union’s as prisoners.
  </briefing>
  <briefing>
    Strengths are the men engaged at Gettysburg. Grades, leaders’ ratings, small arms, the starting distance
    and the terms of victory are the scenario writer’s judgement.
  </briefing>

  <side name="Union">
    <corps name="XI Corps">
      <division name="von Steinwehr">
        <brigade name="Coster">
          <unit id="101" name="27th Pennsylvania" men="284" grade="trained" weapon="rifled musket" cover="fence"/>
          <unit id="102" name="154th New York" men="240" grade="trained" weapon="rifled musket" cover="fence"/>
          <unit id="103" name="134th New York" men="400" grade="trained" weapon="rifled musket" cover="fence"/>
          <unit id="105" name="Charles Coster" arm="leader" rating="1"/>
        </brigade>
      </division>
      <unit id="104" name="Heckman's battery" arm="artillery" guns="4 Napoleon" grade="veteran"/>
    </corps>
  </side>

  <side name="Confederate">
    <corps name="Ewell">
      <division name="Early">
        <brigade name="Hays">
          <unit id="201" name="5th Louisiana" men="196" grade="veteran" weapon="rifled musket"/>
          <unit id="202" name="6th Louisiana" men="218" grade="veteran" weapon="rifled musket"/>
          <unit id="203" name="7th Louisiana" men="235" grade="veteran" weapon="rifled musket"/>
          <unit id="204" name="8th Louisiana" men="296" grade="veteran" weapon="rifled musket"/>
          <unit id="205" name="9th Louisiana" men="347" grade="veteran" weapon="rifled musket"/>
          <unit id="209" name="Harry Hays" arm="leader" rating="2"/>
        </brigade>
        <brigade name="Avery">
          <unit id="206" name="6th North Carolina" men="509" grade="veteran" weapon="rifled musket"/>
          <unit id="207" name="21st North Carolina" men="436" grade="veteran" weapon="rifled musket"/>
          <unit id="208" name="57th North Carolina" men="297" grade="trained" weapon="rifled musket"/>
          <unit id="210" name="Isaac Avery" arm="leader" rating="1"/>
        </brigade>
      </division>
    </corps>
  </side>
</adjutant-scenario>
