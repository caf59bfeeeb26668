<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="kladfall" tilewidth="32" tileheight="32" tilecount="40" columns="8">
 <image source="../images/palette.png" width="256" height="160"/>
 <tile id="0"><properties><property name="letter" value="#"/></properties></tile>
 <tile id="1"><properties><property name="letter" value="B"/></properties></tile>
 <tile id="2"><properties><property name="letter" value="H"/></properties></tile>
 <tile id="3"><properties><property name="letter" value="="/></properties></tile>
 <tile id="4"><properties><property name="letter" value="~"/></properties></tile>
 <tile id="5"><properties><property name="letter" value="$"/></properties></tile>
 <tile id="6"><properties><property name="letter" value="K"/></properties></tile>
 <tile id="7"><properties><property name="letter" value="G"/></properties></tile>
 <tile id="8"><properties><property name="letter" value="&lt;"/></properties></tile>
 <tile id="9"><properties><property name="letter" value="&gt;"/></properties></tile>
 <tile id="10"><properties><property name="letter" value="E"/></properties></tile>
 <tile id="11"><properties><property name="letter" value="_"/></properties></tile>
 <tile id="12"><properties><property name="letter" value="|"/></properties></tile>
 <tile id="13"><properties><property name="letter" value="P"/></properties></tile>
 <tile id="14"><properties><property name="letter" value="X"/></properties></tile>
 <tile id="15"><properties><property name="letter" value="R"/></properties></tile>
 <tile id="16"><properties><property name="letter" value="T"/></properties></tile>
 <tile id="17"><properties><property name="letter" value="O"/></properties></tile>
 <tile id="18"><properties><property name="letter" value="C"/></properties></tile>
 <tile id="19"><properties><property name="letter" value="%"/></properties></tile>
 <tile id="20"><properties><property name="letter" value="M"/></properties></tile>
 <tile id="21"><properties><property name="letter" value="W"/></properties></tile>
 <tile id="22"><properties><property name="letter" value="&amp;"/></properties></tile>
 <tile id="23"><properties><property name="letter" value="!"/></properties></tile>
 <tile id="24"><properties><property name="letter" value="@"/></properties></tile>
 <tile id="25"><properties><property name="letter" value="U"/></properties></tile>
 <tile id="26"><properties><property name="letter" value="L"/></properties></tile>
 <tile id="27"><properties><property name="letter" value="S"/></properties></tile>
 <tile id="28"><properties><property name="letter" value="D"/></properties></tile>
 <tile id="29"><properties><property name="letter" value="A"/></properties></tile>
 <tile id="30"><properties><property name="letter" value="/"/></properties></tile>
 <tile id="31"><properties><property name="letter" value="*"/></properties></tile>
 <tile id="32"><properties><property name="letter" value="+"/></properties></tile>
 <tile id="33"><properties><property name="letter" value="V"/></properties></tile>
</tileset>
