// Tells a browser that is too old for the pages so. It is a plain script in old JavaScript, which any browser runs.
(function () {
  // AbstractRange came with Chrome 90, aspect-ratio with Safari 15, and fit-content with Firefox 94.
  var isNewEnough = "AbstractRange" in window && window.CSS &&
    CSS.supports("aspect-ratio", "1") && CSS.supports("width", "fit-content");
  var notice = document.getElementById("too-old");
  if (!isNewEnough && notice) notice.removeAttribute("hidden");
})();
