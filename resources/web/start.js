// Starts the page, or says that the browser is too old for it. Written in ES5, so that every browser can read it.
// `inset` arrived in iOS 14.5 and Chrome 87, the oldest that the page is checked against.
if (window.CSS && CSS.supports("inset", "0") && "".replaceAll) {
  var main = document.createElement("script");
  main.type = "module";
  main.src = "/web/main.mjs";
  document.head.appendChild(main);
} else {
  document.body.removeChild(document.getElementById("app"));
  document.getElementById("too-old").removeAttribute("hidden");
  // The host would otherwise take a page that opens no socket for a network fault.
  var report = new XMLHttpRequest();
  report.open("POST", "/too-old");
  report.send();
}
