// ipywidgets'ın Python'dan ayarlanamayan davranışları. Sayfa başına bir kez kurulur.
if (!window.dengesizKuruldu) {
  window.dengesizKuruldu = true;

  const dinle = (olay, secici, islem) =>
    document.addEventListener(olay, (e) => {
      const oge = e.target.closest?.(secici);
      if (oge) islem(oge);
    }, true);

  // Kaydırıcının yanındaki sayının üstüne yazılamaz.
  for (const olay of ["pointerover", "focusin"]) {
    dinle(olay, ".dz-panel", (panel) => {
      for (const sayi of panel.querySelectorAll(".widget-readout")) sayi.contentEditable = false;
    });
  }

  // Çubuğa tıklayınca ok tuşları defteri değil, kaydırıcıyı oynatır.
  // Sürükleme başka bir yerde bitse de tuşlar, basılan kaydırıcıda kalır.
  dinle("pointerdown", ".dz-panel .widget-slider", (kaydirici) => {
    const tutamak = kaydirici.querySelector(".noUi-handle, .ui-slider-handle");
    const odakla = () => setTimeout(() => tutamak.focus({ preventScroll: true }));
    odakla();
    const basili = new AbortController(), ayar = { capture: true, signal: basili.signal };
    document.addEventListener("pointerup", () => (odakla(), basili.abort()), ayar);
    document.addEventListener("pointercancel", () => basili.abort(), ayar);
  });

  dinle("click", ".dz-tam-ekran", (dugme) => {
    if (document.fullscreenElement) document.exitFullscreen();
    else dugme.closest(".dz-panel").requestFullscreen();
  });

  // ipywidgets, çekirdeğin ya da sunucunun kapandığını görmez; defterin durum göstergesi görür.
  // Kopan bağlantı geri gelebilir, ama yeni bir çekirdek eski panelleri tanımaz.
  new MutationObserver((degisenler) => {
    for (const { target: gosterge } of degisenler) {
      if (!gosterge.matches(".jp-NotebookPanel .jp-Notebook-ExecutionIndicator")) continue;
      const durum = gosterge.dataset.status, defter = gosterge.closest(".jp-NotebookPanel");
      for (const panel of defter.querySelectorAll(".dz-panel, .dz-yukleme")) {
        panel.classList.toggle("dz-baglanti-yok", !["idle", "busy"].includes(durum));
        if (["terminating", "dead", "initializing"].includes(durum)) {
          panel.classList.add("dz-cekirdek-gitti");
        }
      }
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["data-status"] });

  // Sınırı aşan dosya, gönderilirse çekirdekle bağlantıyı koparır; gönderilmeden durdurulur.
  // Düğmenin dosya seçicisi sayfada durmaz; ona yalnız düğme onu tıklarken ulaşılabilir.
  dinle("click", ".dz-yukleme .widget-upload", (dugme) => {
    const durum = dugme.closest(".dz-yukleme").querySelector("[data-sinir]");
    HTMLInputElement.prototype.click = function () {
      this.addEventListener("change", (e) => {
        if (this.files[0]?.size > Number(durum.dataset.sinir)) {
          e.stopImmediatePropagation();
          durum.textContent = `${this.files[0].name} yüklenmedi. ${durum.dataset.care}`;
        }
      }, { capture: true, once: true });
      HTMLElement.prototype.click.call(this);
    };
    setTimeout(() => delete HTMLInputElement.prototype.click);
  });
}
