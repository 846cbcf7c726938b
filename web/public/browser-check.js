// Replaces the app with a notice in a browser that is too old for it. Such a browser may be unable
// to parse the app or its styles, so this file is not built, is written in ES5, and has its own
// translations.
(function () {
  // Safari 15.4 added both of these features. Firefox 121 added the first, and Chrome 108 the second.
  if (window.CSS && CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh")) return;

  var OLDEST = "Safari 15.4, Chrome 108, Firefox 121";
  var TEXTS = {
    en: [
      "This browser is too old for Fogline",
      "Update it, or open this link on another device. On an iPad or iPhone, update the system. The oldest that work:",
    ],
    de: [
      "Dieser Browser ist zu alt für Fogline",
      "Aktualisiere ihn oder öffne diesen Link auf einem anderen Gerät. Aktualisiere auf iPad oder iPhone das System. Nötig ist mindestens:",
    ],
    fr: [
      "Ce navigateur est trop ancien pour Fogline",
      "Mets-le à jour ou ouvre ce lien sur un autre appareil. Sur iPad ou iPhone, mets le système à jour. Versions minimales :",
    ],
    es: [
      "Este navegador es demasiado antiguo para Fogline",
      "Actualízalo o abre este enlace en otro dispositivo. En un iPad o iPhone, actualiza el sistema. Versiones mínimas:",
    ],
    ja: [
      "このブラウザは古いため、Foglineを使えません",
      "ブラウザを更新するか、別の端末でこのリンクを開いてください。iPadやiPhoneではOSを更新してください。必要なバージョン：",
    ],
    ar: [
      "هذا المتصفح أقدم من أن يشغّل Fogline",
      "حدّثه أو افتح هذا الرابط على جهاز آخر. على iPad أو iPhone حدّث النظام. أقدم الإصدارات التي تعمل:",
    ],
  };
  var wanted = navigator.language.slice(0, 2);
  var language = TEXTS[wanted] ? wanted : "en";
  var text = TEXTS[language];

  document.documentElement.lang = language;
  // This also removes #root, without which the app does not start.
  document.body.innerHTML = [
    '<main dir="auto" style="max-width:30em;margin:2em auto;padding:1.5em;border-radius:1em;',
    'background:#12293d;color:#f4f0e6;font:18px/1.5 sans-serif">',
    '<h1 style="font:bold 1.5em sans-serif;margin:0 0 .6em">',
    text[0],
    "</h1><p>",
    text[1],
    '</p><p style="color:#ffbe45">',
    OLDEST,
    "</p></main>",
  ].join("");
})();
