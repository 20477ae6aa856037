<?xml version="1.0" encoding="UTF-8"?>
<adjutant-scenario format="1" rules="portable" name="First Bull Run"
    summary="Manassas, 21 July 1861 · twenty units on a grid · twenty minutes"
    date="1861-07-21" time="10:00" first="Union">
  <briefing>
    McDowell has marched round the Confederate left by Sudley Springs. Only Evans’s small brigade stands in
    his way, on Matthews Hill, while Beauregard hurries troops up from the fords of Bull Run to Henry House
    Hill. Hardly a man on either side has been under fire before.
  </briefing>
  <briefing>
    On a board of about eight squares by eight, put Matthews Hill towards the north and Henry House Hill towards
    the south, with Young’s Branch between them. Evans starts on the first hill, and Bee, Bartow and Imboden’s
    guns on the second. The Union enters from the north, but for Sherman and Keyes, who cross Bull Run from the
    east. Confederate reinforcements enter from the south and east.
  </briefing>
  <briefing>
    The Union is exhausted when it has lost five units, and the Confederates when they have lost six. The side
    that exhausts the other wins.
  </briefing>
  <briefing>
    The numbers of units, their grades and the exhaustion points are those of Kaptain Kobold’s refight of 2012,
    in which each commander came with the first reinforcements and helped in combat only the unit that he was
    with. The board, the turns of arrival and most of the units’ names are the scenario writer’s judgement.
  </briefing>
  <switch id="limited-commanders" on="yes"/>

  <side name="Union" exhaustion="5">
    <unit id="101" name="Burnside" grade="poor"/>
    <unit id="102" name="Porter" grade="poor"/>
    <unit id="103" name="Franklin" grade="poor" arrives="2"/>
    <unit id="104" name="Willcox" grade="poor" arrives="3"/>
    <unit id="105" name="Sherman" grade="regular" arrives="4"/>
    <unit id="106" name="Keyes" grade="poor" arrives="5"/>
    <unit id="107" name="Howard" grade="poor" arrives="9"/>
    <unit id="108" name="Griffin's battery" arm="artillery" grade="poor"/>
    <unit id="109" name="Ricketts's battery" arm="artillery" grade="poor" arrives="2"/>
    <unit id="110" name="McDowell" arm="leader" arrives="2"/>
  </side>

  <side name="Confederate" exhaustion="6">
    <unit id="201" name="Evans" grade="poor"/>
    <unit id="202" name="Bee" grade="poor"/>
    <unit id="203" name="Bartow" grade="poor"/>
    <unit id="204" name="Jackson" grade="regular" arrives="3"/>
    <unit id="205" name="Cocke" grade="poor" arrives="6"/>
    <unit id="206" name="Bonham" grade="poor" arrives="8"/>
    <unit id="207" name="Kirby Smith" grade="poor" arrives="10"/>
    <unit id="208" name="Early" grade="poor" arrives="12"/>
    <unit id="209" name="Imboden's battery" arm="artillery" grade="poor"/>
    <unit id="210" name="Pendleton's battery" arm="artillery" grade="poor" arrives="4"/>
    <unit id="211" name="Stuart" arm="cavalry" grade="regular" arrives="5"/>
    <unit id="212" name="Beauregard" arm="leader" arrives="3"/>
  </side>
</adjutant-scenario>
