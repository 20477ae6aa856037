<?xml version="1.0" encoding="UTF-8"?>
<adjutant-scenario format="3" rules="adf snb3" name="Gettysburg: the First Day"
    summary="1 July 1863 · two corps a side · a whole day for six players"
    date="1863-07-01" time="8:00" first="Confederate">
  <set rules="adf" last_turn="20"/>
  <set rules="snb3" last_turn="10"/>
  <briefing>
    Neither army means to fight here. Heth’s division is marching on Gettysburg from the west, and Buford’s two
    brigades of cavalry stand in its way. Ten roads meet in the town, and both sides have more troops on them.
  </briefing>
  <briefing>
    Put the town near the south-east corner, with Cemetery Hill just south of it. West of the town, Seminary Ridge,
    McPherson’s Ridge and Herr Ridge cross the Chambersburg Pike in that order. Herbst’s Wood is on McPherson’s Ridge
    south of the pike, and a railroad cut is just north of it. Oak Hill stands at the ridges’ northern end, and
    Barlow’s Knoll is north of the town. Buford starts on foot along McPherson’s Ridge, and Heth on Herr Ridge.
  </briefing>
  <briefing rules="adf">
    Herr Ridge is about 9 inches from McPherson’s Ridge with 15 mm figures, and twice that with 25 mm.
  </briefing>
  <briefing rules="snb3">
    Herr Ridge is about 28 inches from McPherson’s Ridge with 25 mm figures, and 22 inches with 15 mm.
  </briefing>
  <briefing>
    The Union’s players are Buford, I Corps and XI Corps. The Confederates’ are Heth, Pender and Ewell. Each player’s
    labels have a hundred of their own, from Buford’s 101 to Ewell’s 601. The Confederates go first. The side whose
    objectives are worth more at 6 pm wins.
  </briefing>
  <briefing>
    Men and guns are from datameister66’s Gettysburg data, on GitHub. Grades, leaders’ ratings, small arms, most
    arrival times, the distances and the terms of victory are the scenario writer’s judgement.
  </briefing>

  <objective name="McPherson’s Ridge" points="10" side="Union"/>
  <objective name="Oak Hill" points="10"/>
  <objective name="Barlow’s Knoll" points="5"/>
  <objective name="Seminary Ridge" points="15" side="Union"/>
  <objective name="The town" points="10" side="Union"/>
  <objective name="Cemetery Hill" points="45" side="Union"/>

  <side name="Union">
    <!-- SNB3's turns are whole hours, so those who are due on the half hour come with that hour. -->
    <briefing rules="snb3">
      Buford must buy time. Wadsworth’s division comes up the Emmitsburg Road at 10, and the rest of I Corps at 11.
      Schurz and Barlow reach the town at noon, and von Steinwehr and the XI Corps guns at 2. Patrols report the enemy
      on the roads to the north too. Give ground if you must, but hold Cemetery Hill: the army will form on it tonight.
    </briefing>
    <briefing rules="adf">
      Buford must buy time. Wadsworth’s division comes up the Emmitsburg Road at 10, and the rest of I Corps at 11:30.
      Schurz and Barlow reach the town at 12:30, and von Steinwehr and the XI Corps guns at 2. Patrols report the enemy
      on the roads to the north too. Give ground if you must, but hold Cemetery Hill: the army will form on it tonight.
    </briefing>
    <corps name="Cavalry Corps">
      <division name="Buford">
        <brigade name="Gamble">
          <unit id="101" name="8th Illinois Cavalry" arm="cavalry" men="470" grade="veteran" weapon="carbine" player="Buford">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="102" name="12th Illinois Cavalry" arm="cavalry" men="233" grade="trained" weapon="carbine" player="Buford">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="103" name="3rd Indiana Cavalry" arm="cavalry" men="313" grade="veteran" weapon="carbine" player="Buford">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="104" name="8th New York Cavalry" arm="cavalry" men="580" grade="trained" weapon="carbine" player="Buford">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="105" name="William Gamble" arm="leader" rating="1" player="Buford"/>
        </brigade>
        <brigade name="Devin">
          <unit id="106" name="6th New York Cavalry" arm="cavalry" men="218" grade="trained" weapon="carbine" player="Buford">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="107" name="9th New York Cavalry" arm="cavalry" men="367" grade="trained" weapon="carbine" player="Buford">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="108" name="17th Pennsylvania Cavalry" arm="cavalry" men="464" grade="trained" weapon="carbine" player="Buford">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="109" name="3rd West Virginia Cavalry" arm="cavalry" men="59" grade="trained" weapon="carbine" player="Buford">
            <set rules="adf" formation="dismounted"/>
            <set rules="snb3" formation="line"/>
          </unit>
          <unit id="110" name="Thomas Devin" arm="leader" rating="1" player="Buford"/>
        </brigade>
        <unit id="111" name="Calef's battery" arm="artillery" guns="6 3-inch" grade="veteran" player="Buford"/>
        <unit id="112" name="John Buford" arm="leader" rating="2" player="Buford"/>
        <unit rules="snb3" id="191" name="Buford's train" arm="train" grade="trained" player="Buford"/>
      </division>
      <unit rules="snb3" id="192" name="Cavalry Corps train" arm="train" grade="trained" player="Buford"/>
    </corps>
    <corps name="I Corps">
      <division name="Wadsworth">
        <brigade name="Cutler">
          <unit id="201" name="76th New York" men="375" grade="trained" weapon="rifled musket" player="I Corps" arrives="10:00"/>
          <unit id="202" name="84th New York" men="318" grade="veteran" weapon="rifled musket" player="I Corps" arrives="10:00"/>
          <unit id="203" name="95th New York" men="241" grade="trained" weapon="rifled musket" player="I Corps" arrives="10:00"/>
          <unit id="204" name="147th New York" men="380" grade="green" weapon="rifled musket" player="I Corps" arrives="10:00"/>
          <unit id="205" name="56th Pennsylvania" men="252" grade="trained" weapon="rifled musket" player="I Corps" arrives="10:00"/>
          <unit id="206" name="Lysander Cutler" arm="leader" rating="1" player="I Corps" arrives="10:00"/>
        </brigade>
        <brigade name="Meredith">
          <unit id="207" name="19th Indiana" men="308" grade="elite" weapon="rifled musket" player="I Corps" arrives="10:00"/>
          <unit id="208" name="24th Michigan" men="496" grade="veteran" weapon="rifled musket" player="I Corps" arrives="10:00"/>
          <unit id="209" name="2nd Wisconsin" men="302" grade="elite" weapon="rifled musket" player="I Corps" arrives="10:00"/>
          <unit id="210" name="6th Wisconsin" men="344" grade="elite" weapon="rifled musket" player="I Corps" arrives="10:00"/>
          <unit id="211" name="7th Wisconsin" men="364" grade="elite" weapon="rifled musket" player="I Corps" arrives="10:00"/>
          <unit id="212" name="Solomon Meredith" arm="leader" rating="1" player="I Corps" arrives="10:00"/>
        </brigade>
        <unit id="213" name="James Wadsworth" arm="leader" rating="1" player="I Corps" arrives="10:00"/>
        <unit rules="snb3" id="291" name="Wadsworth's train" arm="train" grade="trained" player="I Corps" arrives="10:00"/>
      </division>
      <division name="Doubleday">
        <brigade name="Biddle">
          <unit id="214" name="121st Pennsylvania" men="263" grade="trained" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="215" name="142nd Pennsylvania" men="336" grade="trained" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="216" name="151st Pennsylvania" men="467" grade="green" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="217" name="80th New York" men="287" grade="trained" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="218" name="Chapman Biddle" arm="leader" rating="1" player="I Corps" arrives="11:30"/>
        </brigade>
        <brigade name="Stone">
          <unit id="219" name="143rd Pennsylvania" men="465" grade="trained" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="220" name="149th Pennsylvania" men="450" grade="trained" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="221" name="150th Pennsylvania" men="400" grade="trained" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="222" name="Roy Stone" arm="leader" rating="1" player="I Corps" arrives="11:30"/>
        </brigade>
        <unit id="223" name="Abner Doubleday" arm="leader" rating="1" player="I Corps" arrives="11:30"/>
        <unit rules="snb3" id="292" name="Doubleday's train" arm="train" grade="trained" player="I Corps" arrives="11:30"/>
      </division>
      <division name="Robinson">
        <brigade name="Paul">
          <unit id="224" name="16th Maine" men="298" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="225" name="13th Massachusetts" men="284" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="226" name="94th New York" men="411" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="227" name="104th New York" men="286" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="228" name="107th Pennsylvania" men="255" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="229" name="Gabriel Paul" arm="leader" rating="1" player="I Corps" arrives="11:30"/>
        </brigade>
        <brigade name="Baxter">
          <unit id="230" name="12th Massachusetts" men="261" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="231" name="83rd New York" men="199" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="232" name="97th New York" men="236" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="233" name="11th Pennsylvania" men="270" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="234" name="88th Pennsylvania" men="273" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="235" name="90th Pennsylvania" men="208" grade="veteran" weapon="rifled musket" player="I Corps" arrives="11:30"/>
          <unit id="236" name="Henry Baxter" arm="leader" rating="1" player="I Corps" arrives="11:30"/>
        </brigade>
        <unit id="237" name="John Robinson" arm="leader" rating="1" player="I Corps" arrives="11:30"/>
        <unit rules="snb3" id="293" name="Robinson's train" arm="train" grade="trained" player="I Corps" arrives="11:30"/>
      </division>
      <brigade name="Wainwright">
        <unit id="238" name="Stewart's battery" arm="artillery" guns="6 Napoleon" grade="veteran" player="I Corps" arrives="11:30"/>
        <unit id="239" name="Hall's battery" arm="artillery" guns="6 3-inch" grade="veteran" player="I Corps" arrives="11:30"/>
        <unit id="240" name="Stevens's battery" arm="artillery" guns="6 Napoleon" grade="veteran" player="I Corps" arrives="11:30"/>
        <unit id="241" name="Reynolds's battery" arm="artillery" guns="6 3-inch" grade="veteran" player="I Corps" arrives="11:30"/>
        <unit id="242" name="Cooper's battery" arm="artillery" guns="4 3-inch" grade="veteran" player="I Corps" arrives="11:30"/>
        <unit id="243" name="Charles Wainwright" arm="leader" rating="2" player="I Corps" arrives="11:30"/>
      </brigade>
      <unit id="244" name="John Reynolds" arm="leader" rating="2" player="I Corps" arrives="10:00"/>
      <unit rules="snb3" id="294" name="I Corps train" arm="train" grade="trained" player="I Corps" arrives="10:00"/>
    </corps>
    <corps name="XI Corps">
      <division name="Schurz">
        <brigade name="Schimmelfennig">
          <unit id="301" name="82nd Illinois" men="318" grade="veteran" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="302" name="45th New York" men="375" grade="veteran" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="303" name="157th New York" men="409" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="304" name="61st Ohio" men="247" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="305" name="74th Pennsylvania" men="334" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="306" name="Alexander Schimmelfennig" arm="leader" rating="0" player="XI Corps" arrives="12:30"/>
        </brigade>
        <brigade name="Krzyzanowski">
          <unit id="307" name="58th New York" men="195" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="308" name="119th New York" men="263" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="309" name="82nd Ohio" men="312" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="310" name="75th Pennsylvania" men="208" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="311" name="26th Wisconsin" men="446" grade="veteran" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="312" name="Wladimir Krzyzanowski" arm="leader" rating="1" player="XI Corps" arrives="12:30"/>
        </brigade>
        <unit id="313" name="Carl Schurz" arm="leader" rating="1" player="XI Corps" arrives="12:30"/>
        <unit rules="snb3" id="391" name="Schurz's train" arm="train" grade="trained" player="XI Corps" arrives="12:30"/>
      </division>
      <division name="Barlow">
        <brigade name="von Gilsa">
          <unit id="314" name="54th New York" men="189" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="315" name="68th New York" men="232" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="316" name="153rd Pennsylvania" men="499" grade="green" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="317" name="Leopold von Gilsa" arm="leader" rating="0" player="XI Corps" arrives="12:30"/>
        </brigade>
        <brigade name="Ames">
          <unit id="318" name="17th Connecticut" men="386" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="319" name="25th Ohio" men="220" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="320" name="75th Ohio" men="269" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="321" name="107th Ohio" men="458" grade="trained" weapon="rifled musket" player="XI Corps" arrives="12:30"/>
          <unit id="322" name="Adelbert Ames" arm="leader" rating="1" player="XI Corps" arrives="12:30"/>
        </brigade>
        <unit id="323" name="Francis Barlow" arm="leader" rating="1" player="XI Corps" arrives="12:30"/>
        <unit rules="snb3" id="392" name="Barlow's train" arm="train" grade="trained" player="XI Corps" arrives="12:30"/>
      </division>
      <division name="von Steinwehr">
        <brigade name="Coster">
          <unit id="324" name="134th New York" men="400" grade="trained" weapon="rifled musket" player="XI Corps" arrives="14:00"/>
          <unit id="325" name="154th New York" men="240" grade="trained" weapon="rifled musket" player="XI Corps" arrives="14:00"/>
          <unit id="326" name="27th Pennsylvania" men="284" grade="trained" weapon="rifled musket" player="XI Corps" arrives="14:00"/>
          <unit id="327" name="73rd Pennsylvania" men="291" grade="trained" weapon="rifled musket" player="XI Corps" arrives="14:00"/>
          <unit id="328" name="Charles Coster" arm="leader" rating="1" player="XI Corps" arrives="14:00"/>
        </brigade>
        <brigade name="Orland Smith">
          <unit id="329" name="33rd Massachusetts" men="493" grade="trained" weapon="rifled musket" player="XI Corps" arrives="14:00"/>
          <unit id="330" name="136th New York" men="484" grade="trained" weapon="rifled musket" player="XI Corps" arrives="14:00"/>
          <unit id="331" name="55th Ohio" men="329" grade="trained" weapon="rifled musket" player="XI Corps" arrives="14:00"/>
          <unit id="332" name="73rd Ohio" men="338" grade="trained" weapon="rifled musket" player="XI Corps" arrives="14:00"/>
          <unit id="333" name="Orland Smith" arm="leader" rating="1" player="XI Corps" arrives="14:00"/>
        </brigade>
        <unit id="334" name="Adolph von Steinwehr" arm="leader" rating="1" player="XI Corps" arrives="14:00"/>
        <unit rules="snb3" id="393" name="von Steinwehr's train" arm="train" grade="trained" player="XI Corps" arrives="14:00"/>
      </division>
      <brigade name="Osborn">
        <unit id="335" name="Wiedrich's battery" arm="artillery" guns="6 3-inch" grade="veteran" player="XI Corps" arrives="14:00"/>
        <unit id="336" name="Wheeler's battery" arm="artillery" guns="4 3-inch" grade="veteran" player="XI Corps" arrives="14:00"/>
        <unit id="337" name="Dilger's battery" arm="artillery" guns="6 Napoleon" grade="veteran" player="XI Corps" arrives="14:00"/>
        <unit id="338" name="Heckman's battery" arm="artillery" guns="4 Napoleon" grade="veteran" player="XI Corps" arrives="14:00"/>
        <unit id="339" name="Wilkeson's battery" arm="artillery" guns="6 Napoleon" grade="veteran" player="XI Corps" arrives="14:00"/>
        <unit id="340" name="Thomas Osborn" arm="leader" rating="1" player="XI Corps" arrives="14:00"/>
      </brigade>
      <unit id="341" name="Oliver Howard" arm="leader" rating="1" player="XI Corps" arrives="12:30"/>
      <unit rules="snb3" id="394" name="XI Corps train" arm="train" grade="trained" player="XI Corps" arrives="12:30"/>
    </corps>
  </side>

  <side name="Confederate">
    <briefing rules="snb3">
      Heth expects only militia. Pender follows him down the pike at 11. Rodes comes from the north toward Oak Hill at
      noon, and Early down the Harrisburg Road at 3, behind the flank of anyone who faces Rodes. Beat what is in front
      of you before the rest of its army comes up, and take the hill south of the town.
    </briefing>
    <briefing rules="adf">
      Heth expects only militia. Pender follows him down the pike at 11. Rodes comes from the north toward Oak Hill at
      12:30, and Early down the Harrisburg Road at 3, behind the flank of anyone who faces Rodes. Beat what is in front
      of you before the rest of its army comes up, and take the hill south of the town.
    </briefing>
    <corps name="Hill">
      <division name="Heth">
        <brigade name="Archer">
          <unit id="401" name="13th Alabama" men="308" grade="veteran" weapon="rifled musket" player="Heth"/>
          <unit id="402" name="5th Alabama Battalion" men="135" grade="veteran" weapon="rifled musket" player="Heth"/>
          <unit id="403" name="1st Tennessee" men="281" grade="veteran" weapon="rifled musket" player="Heth"/>
          <unit id="404" name="7th Tennessee" men="249" grade="veteran" weapon="rifled musket" player="Heth"/>
          <unit id="405" name="14th Tennessee" men="220" grade="veteran" weapon="rifled musket" player="Heth"/>
          <unit id="406" name="James Archer" arm="leader" rating="1" player="Heth"/>
        </brigade>
        <brigade name="Davis">
          <unit id="407" name="2nd Mississippi" men="492" grade="veteran" weapon="rifled musket" player="Heth"/>
          <unit id="408" name="42nd Mississippi" men="575" grade="green" weapon="rifled musket" player="Heth"/>
          <unit id="409" name="55th North Carolina" men="640" grade="green" weapon="rifled musket" player="Heth"/>
          <unit id="410" name="Joseph Davis" arm="leader" rating="0" player="Heth"/>
        </brigade>
        <brigade name="Pettigrew">
          <unit id="411" name="11th North Carolina" men="617" grade="trained" weapon="rifled musket" player="Heth"/>
          <unit id="412" name="26th North Carolina" men="843" grade="trained" weapon="rifled musket" player="Heth"/>
          <unit id="413" name="47th North Carolina" men="567" grade="trained" weapon="rifled musket" player="Heth"/>
          <unit id="414" name="52nd North Carolina" men="553" grade="trained" weapon="rifled musket" player="Heth"/>
          <unit id="415" name="Johnston Pettigrew" arm="leader" rating="1" player="Heth"/>
        </brigade>
        <brigade name="Brockenbrough">
          <unit id="416" name="40th Virginia" men="253" grade="trained" weapon="rifled musket" player="Heth"/>
          <unit id="417" name="47th Virginia" men="209" grade="trained" weapon="rifled musket" player="Heth"/>
          <unit id="418" name="55th Virginia" men="268" grade="trained" weapon="rifled musket" player="Heth"/>
          <unit id="419" name="22nd Virginia Battalion" men="237" grade="trained" weapon="rifled musket" player="Heth"/>
          <unit id="420" name="John Brockenbrough" arm="leader" rating="0" player="Heth"/>
        </brigade>
        <unit id="421" name="Henry Heth" arm="leader" rating="1" player="Heth"/>
        <unit rules="snb3" id="491" name="Heth's train" arm="train" grade="trained" player="Heth"/>
      </division>
      <brigade name="Pegram">
        <unit id="422" name="Crenshaw's battery" arm="artillery" guns="2 howitzer + 2 Napoleon" grade="veteran" player="Heth"/>
        <unit id="423" name="Marye's battery" arm="artillery" guns="2 10-pdr Parrott + 2 Napoleon" grade="veteran" player="Heth"/>
        <unit id="424" name="Brander's battery" arm="artillery" guns="2 10-pdr Parrott + 2 Napoleon" grade="veteran" player="Heth"/>
        <unit id="425" name="Zimmerman's battery" arm="artillery" guns="4 3-inch" grade="veteran" player="Heth"/>
        <unit id="426" name="McGraw's battery" arm="artillery" guns="4 Napoleon" grade="veteran" player="Heth"/>
        <unit id="427" name="William Pegram" arm="leader" rating="2" player="Heth"/>
      </brigade>
      <division name="Pender">
        <brigade name="Perrin">
          <unit id="501" name="1st South Carolina" men="328" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="502" name="12th South Carolina" men="366" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="503" name="13th South Carolina" men="390" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="504" name="14th South Carolina" men="428" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="505" name="Abner Perrin" arm="leader" rating="1" player="Pender" arrives="11:00"/>
        </brigade>
        <brigade name="Scales">
          <unit id="506" name="13th North Carolina" men="232" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="507" name="16th North Carolina" men="321" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="508" name="22nd North Carolina" men="267" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="509" name="34th North Carolina" men="311" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="510" name="38th North Carolina" men="216" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="511" name="Alfred Scales" arm="leader" rating="1" player="Pender" arrives="11:00"/>
        </brigade>
        <brigade name="Lane">
          <unit id="512" name="7th North Carolina" men="291" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="513" name="18th North Carolina" men="346" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="514" name="28th North Carolina" men="346" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="515" name="33rd North Carolina" men="368" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="516" name="37th North Carolina" men="379" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="517" name="James Lane" arm="leader" rating="1" player="Pender" arrives="11:00"/>
        </brigade>
        <brigade name="Thomas">
          <unit id="518" name="14th Georgia" men="305" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="519" name="35th Georgia" men="305" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="520" name="45th Georgia" men="305" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="521" name="49th Georgia" men="329" grade="veteran" weapon="rifled musket" player="Pender" arrives="11:00"/>
          <unit id="522" name="Edward Thomas" arm="leader" rating="1" player="Pender" arrives="11:00"/>
        </brigade>
        <unit id="523" name="Dorsey Pender" arm="leader" rating="2" player="Pender" arrives="11:00"/>
        <unit rules="snb3" id="591" name="Pender's train" arm="train" grade="trained" player="Pender" arrives="11:00"/>
      </division>
      <brigade name="McIntosh">
        <unit id="524" name="Rice's battery" arm="artillery" guns="4 Napoleon" grade="veteran" player="Pender" arrives="11:00"/>
        <unit id="525" name="Hurt's battery" arm="artillery" guns="2 3-inch + 2 Whitworth" grade="veteran" player="Pender" arrives="11:00"/>
        <unit id="526" name="Wallace's battery" arm="artillery" guns="4 3-inch" grade="veteran" player="Pender" arrives="11:00"/>
        <unit id="527" name="Johnson's battery" arm="artillery" guns="2 3-inch + 2 Napoleon" grade="veteran" player="Pender" arrives="11:00"/>
        <unit id="528" name="David McIntosh" arm="leader" rating="1" player="Pender" arrives="11:00"/>
      </brigade>
      <unit id="529" name="A. P. Hill" arm="leader" rating="1" player="Pender" arrives="11:00"/>
      <unit rules="snb3" id="592" name="Hill's train" arm="train" grade="trained" player="Pender"/>
    </corps>
    <corps name="Ewell">
      <division name="Rodes">
        <brigade name="Iverson">
          <unit id="601" name="5th North Carolina" men="473" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="602" name="12th North Carolina" men="219" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="603" name="20th North Carolina" men="372" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="604" name="23rd North Carolina" men="316" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="605" name="Alfred Iverson" arm="leader" rating="0" player="Ewell" arrives="12:30"/>
        </brigade>
        <brigade name="O'Neal">
          <unit id="606" name="3rd Alabama" men="350" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="607" name="5th Alabama" men="317" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="608" name="6th Alabama" men="382" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="609" name="12th Alabama" men="317" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="610" name="26th Alabama" men="319" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="611" name="Edward O'Neal" arm="leader" rating="0" player="Ewell" arrives="12:30"/>
        </brigade>
        <brigade name="Doles">
          <unit id="612" name="4th Georgia" men="341" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="613" name="12th Georgia" men="327" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="614" name="21st Georgia" men="287" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="615" name="44th Georgia" men="364" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="616" name="George Doles" arm="leader" rating="1" player="Ewell" arrives="12:30"/>
        </brigade>
        <brigade name="Daniel">
          <unit id="617" name="32nd North Carolina" men="465" grade="trained" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="618" name="43rd North Carolina" men="583" grade="trained" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="619" name="45th North Carolina" men="460" grade="trained" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="620" name="53rd North Carolina" men="409" grade="trained" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="621" name="2nd North Carolina Battalion" men="240" grade="trained" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="622" name="Junius Daniel" arm="leader" rating="1" player="Ewell" arrives="12:30"/>
        </brigade>
        <brigade name="Ramseur">
          <unit id="623" name="2nd North Carolina" men="243" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="624" name="4th North Carolina" men="196" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="625" name="14th North Carolina" men="306" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="626" name="30th North Carolina" men="276" grade="veteran" weapon="rifled musket" player="Ewell" arrives="12:30"/>
          <unit id="627" name="Stephen Ramseur" arm="leader" rating="2" player="Ewell" arrives="12:30"/>
        </brigade>
        <brigade name="Carter">
          <unit id="628" name="Reese's battery" arm="artillery" guns="4 3-inch" grade="veteran" player="Ewell" arrives="12:30"/>
          <unit id="629" name="Carter's battery" arm="artillery" guns="2 10-pdr Parrott + 2 Napoleon" grade="veteran" player="Ewell" arrives="12:30"/>
          <unit id="630" name="Page's battery" arm="artillery" guns="4 Napoleon" grade="veteran" player="Ewell" arrives="12:30"/>
          <unit id="631" name="Fry's battery" arm="artillery" guns="2 3-inch + 2 10-pdr Parrott" grade="veteran" player="Ewell" arrives="12:30"/>
          <unit id="632" name="Thomas Carter" arm="leader" rating="1" player="Ewell" arrives="12:30"/>
        </brigade>
        <unit id="633" name="Robert Rodes" arm="leader" rating="1" player="Ewell" arrives="12:30"/>
        <unit rules="snb3" id="691" name="Rodes's train" arm="train" grade="trained" player="Ewell" arrives="12:30"/>
      </division>
      <division name="Early">
        <brigade name="Gordon">
          <unit id="634" name="13th Georgia" men="312" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="635" name="26th Georgia" men="315" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="636" name="31st Georgia" men="252" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="637" name="38th Georgia" men="341" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="638" name="60th Georgia" men="299" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="639" name="61st Georgia" men="288" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="640" name="John Gordon" arm="leader" rating="2" player="Ewell" arrives="15:00"/>
        </brigade>
        <brigade name="Hays">
          <unit id="641" name="5th Louisiana" men="196" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="642" name="6th Louisiana" men="218" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="643" name="7th Louisiana" men="235" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="644" name="8th Louisiana" men="296" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="645" name="9th Louisiana" men="347" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="646" name="Harry Hays" arm="leader" rating="1" player="Ewell" arrives="15:00"/>
        </brigade>
        <brigade name="Avery">
          <unit id="647" name="6th North Carolina" men="509" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="648" name="21st North Carolina" men="436" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="649" name="57th North Carolina" men="297" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="650" name="Isaac Avery" arm="leader" rating="1" player="Ewell" arrives="15:00"/>
        </brigade>
        <brigade name="William Smith">
          <unit id="651" name="31st Virginia" men="267" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="652" name="49th Virginia" men="281" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="653" name="52nd Virginia" men="254" grade="veteran" weapon="rifled musket" player="Ewell" arrives="15:00"/>
          <unit id="654" name="William Smith" arm="leader" rating="0" player="Ewell" arrives="15:00"/>
        </brigade>
        <brigade name="Jones">
          <unit id="655" name="Carrington's battery" arm="artillery" guns="4 Napoleon" grade="veteran" player="Ewell" arrives="15:00"/>
          <unit id="656" name="Tanner's battery" arm="artillery" guns="4 Napoleon" grade="veteran" player="Ewell" arrives="15:00"/>
          <unit id="657" name="Green's battery" arm="artillery" guns="2 3-inch + 2 10-pdr Parrott" grade="veteran" player="Ewell" arrives="15:00"/>
          <unit id="658" name="Garber's battery" arm="artillery" guns="4 Napoleon" grade="veteran" player="Ewell" arrives="15:00"/>
          <unit id="659" name="Hilary Jones" arm="leader" rating="1" player="Ewell" arrives="15:00"/>
        </brigade>
        <unit id="660" name="Jubal Early" arm="leader" rating="2" player="Ewell" arrives="15:00"/>
        <unit rules="snb3" id="692" name="Early's train" arm="train" grade="trained" player="Ewell" arrives="15:00"/>
      </division>
      <unit id="661" name="Richard Ewell" arm="leader" rating="1" player="Ewell" arrives="12:30"/>
      <unit rules="snb3" id="693" name="Ewell's train" arm="train" grade="trained" player="Ewell" arrives="12:30"/>
    </corps>
  </side>
</adjutant-scenario>
