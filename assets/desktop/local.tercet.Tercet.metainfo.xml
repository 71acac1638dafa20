<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.tercet.Tercet</id>
  <!-- AppStream requires a licence for this file. It covers nothing else. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Tercet</name>
  <name xml:lang="ko">테르셋</name>
  <summary>A tactics RPG in which every piece is a squad of three</summary>
  <summary xml:lang="ko">말 하나가 세 명의 분대인 전술 RPG</summary>
  <description>
    <p>
      Every piece on the board is a squad of three. The one in front decides how the squad moves,
      what it can reach and what hurts it, so each turn asks who should lead. Nothing is hidden: the
      forecast is exact, bosses show their odds, and moves can be taken back.
    </p>
    <p xml:lang="ko">
      판 위의 말은 모두 세 명으로 이루어진 분대입니다. 선두가 분대의 이동과 사거리와 약점을 정하므로,
      차례마다 누구를 앞세울지 고르게 됩니다. 숨기는 것은 없습니다. 예측은 정확하고, 보스는 확률을
      보여 주며, 둔 수는 무를 수 있습니다.
    </p>
    <p>It has a campaign, expeditions, skirmishes, duels, a training yard and an editor.</p>
    <p xml:lang="ko">캠페인, 원정, 자유 전투, 결투, 훈련장, 편집기가 있습니다.</p>
  </description>
  <launchable type="desktop-id">tercet.desktop</launchable>
  <provides>
    <binary>tercet</binary>
    <binary>tercet-edit</binary>
    <binary>tercet-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
